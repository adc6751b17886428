// The list of problems, with its search and filters, which are kept in the address.

import { fill, h, link, points, select, t } from './dom.js';
import { call } from './server.js';

/** @typedef {'new' | 'opened' | 'failed' | 'due' | 'solved'} State */
/**
 * @typedef {{name: string, title: string, titles: string, points: number, techniques: string[], state: State, best:
 *   number | null, day: number | null, isReserved: boolean, isReal: boolean}} Row
 */

const STATES = {
  new: ['', t('Not begun', '未开始')],
  opened: ['', t('Opened', '已打开')],
  failed: ['!', t('Not yet solved', '未通过')],
  due: ['↻', t('To do again', '待重做')],
  solved: ['✓', t('Solved', '已通过')],
};

/** @type {(state: State) => HTMLElement} */
export function stateMark(state) {
  const [sign, words] = STATES[state];
  return h('span', { class: `state ${state}`, role: 'img', title: words, 'aria-label': words }, sign);
}

/** @type {(problem: Row) => HTMLElement} */
export const chip = (problem) => link(`/problem/${problem.name}`, [stateMark(problem.state), problem.title], 'chip');

/** @type {import('./main.js').View} */
export async function problemsView() {
  /** @type {{problems: Row[], topics: {key: string, name: string}[]}} */
  const { problems, topics } = await call('overview');
  const query = new URLSearchParams(location.search);
  const [body, count] = [h('tbody'), h('span', { class: 'dim', role: 'status' })];

  /** @type {(problem: Row) => HTMLElement} */
  const row = (problem) =>
    h(
      'tr',
      {},
      h('td', {}, stateMark(problem.state)),
      h(
        'td',
        {},
        link(`/problem/${problem.name}`, problem.title),
        ' ',
        problem.isReal && h('span', 'tag', t('Real', '真题')),
      ),
      // A technique is half the answer, so it is not told of a problem that is yet to be met in a mock exam.
      h(
        'td',
        'dim small roomy',
        problem.isReserved && problem.state === 'new'
          ? ''
          : topics
              .filter(({ key }) => problem.techniques.includes(key))
              .map(({ name }) => name)
              .join(t(', ', '、')),
      ),
      h(
        'td',
        'dim small',
        problem.isReserved
          ? h('span', 'tag warn', t('Kept for mock exams', '留作模考'))
          : problem.day && t(`Day ${problem.day}`, `第 ${problem.day} 天`),
      ),
      h(
        'td',
        'figure',
        problem.best !== null && [
          h('b', problem.best === 10 * problem.points ? 'good' : 'warn', points(problem.best)),
          ' / ',
        ],
        problem.points,
      ),
    );

  function draw() {
    const words = (query.get('search') ?? '').toLowerCase().split(/\s+/);
    /** @type {(name: string, ...values: string[]) => boolean} */
    const allows = (name, ...values) => !query.has(name) || values.includes(query.get(name) ?? '');
    const found = problems.filter(
      (problem) =>
        words.every((word) => problem.titles.toLowerCase().includes(word)) &&
        allows('technique', ...problem.techniques) &&
        allows('points', String(problem.points)) &&
        allows('state', problem.state),
    );
    fill(
      body,
      found.map(row),
      !found.length &&
        h(
          'tr',
          {},
          h(
            'td',
            { colspan: 5, class: 'empty' },
            t('No problem fits. ', '没有符合条件的题目。'),
            link('/problems', t('Show all', '显示全部')),
          ),
        ),
    );
    fill(count, t(`${found.length} of ${problems.length}`, `${found.length} / ${problems.length} 题`));
  }

  /** @type {(name: string, value: string) => void} */
  function set(name, value) {
    if (value) query.set(name, value);
    else query.delete(name);
    history.replaceState(null, '', `/problems?${query}`.replace(/\?$/, ''));
    draw();
  }
  /** @type {(name: string, all: string, options: string[][]) => HTMLElement} */
  const filter = (name, all, options) =>
    select(all, [['', all], ...options], query.get(name) ?? '', (value) => set(name, value));
  const hint = t('Search by title', '搜索题目');
  const search = h('input', {
    type: 'search',
    class: 'grow',
    placeholder: hint,
    'aria-label': hint,
    value: query.get('search') ?? '',
    input: () => set('search', search.value),
  });

  draw();
  return h(
    'div',
    'page',
    h('div', 'row', h('h1', 'grow', t('Problems', '题库')), count),
    h(
      'div',
      'row',
      search,
      filter(
        'technique',
        t('Any technique', '全部考点'),
        topics.map(({ key, name }) => [key, name]),
      ),
      filter(
        'points',
        t('Any points', '全部分值'),
        ['100', '200'].map((value) => [value, t(`${value} points`, `${value} 分`)]),
      ),
      filter(
        'state',
        t('Any state', '全部状态'),
        Object.entries(STATES).map(([state, [, words]]) => [state, words]),
      ),
    ),
    h(
      'div',
      'card',
      h(
        'table',
        'listed',
        h(
          'thead',
          {},
          h(
            'tr',
            {},
            h('th', {}, t('State', '状态')),
            h('th', {}, t('Problem', '题目')),
            h('th', 'roomy', t('Techniques', '考点')),
            h('th', {}, t('Plan', '计划')),
            h('th', 'figure', t('Points', '分值')),
          ),
        ),
        body,
      ),
    ),
  );
}
