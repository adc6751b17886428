// The mistake notebook: each open mistake with its failing input, and the learner's note.

import { complaint, go, h, link, points, reason, t } from './dom.js';
import { stateMark } from './problems.js';
import { outcomeView } from './results.js';
import { call } from './server.js';

/** @typedef {{kind: string | null, remedy: string | null, failure: import('./results.js').Outcome | null}} Lesson */
/**
 * @typedef {{problem: import('./problems.js').Row, topic: string, lesson: Lesson, note: string, revisit: string |
 *   null}} Page
 */

/** @type {(problem: string, lesson: Lesson) => HTMLElement | null} */
export const failureView = (problem, { failure }) =>
  failure &&
  outcomeView(failure, {
    problem,
    hasRounds: false,
    tryOn: (outcome) => go(`/problem/${problem}`, false, { outcome }),
  });

/**
 * Saves as it is typed in. Until that has worked, the browser's storage has the text.
 * @type {(page: Page, signal: AbortSignal) => HTMLElement}
 */
function noteView({ problem, note }, signal) {
  const [label, key] = [
    t('Your note: what went wrong, and what to do next time', '笔记：错在哪里，下次怎么避免'),
    `note ${problem.name}`,
  ];
  const area = h('textarea', { class: 'note', rows: 2, placeholder: label, 'aria-label': label }, note);
  const state = h('span', { class: 'dim small', role: 'status' });
  let [base, isSaving] = [note, false];
  async function save() {
    localStorage.setItem(key, JSON.stringify({ text: area.value, base }));
    if (isSaving) return;
    isSaving = true;
    await new Promise((resolve) => setTimeout(resolve, 400));
    const text = area.value;
    try {
      const whole = await call('note', { problem: problem.name, note: text, base });
      if (area.value === text) area.value = base = whole;
      else if (whole === text) base = whole;
      localStorage.removeItem(key);
      [state.textContent, state.className] = [t('Saved', '已保存'), 'dim small'];
    } catch (error) {
      [state.textContent, state.className] = [t('Not saved: ', '未保存：') + reason(error), 'bad small'];
    }
    isSaving = false;
    if (area.value !== base && !signal.aborted) await save();
  }
  area.addEventListener('input', save);
  const draft = JSON.parse(localStorage.getItem(key) ?? 'null');
  if (draft) {
    ({ text: area.value, base } = draft);
    save();
  }
  return h('div', {}, area, state);
}

/** @type {import('./main.js').View} */
export async function notebookView(_, signal) {
  /** @type {{pages: Page[], faults: string[]}} */
  const { pages, faults } = await call('notebook');
  /** @type {(page: Page, index: number) => HTMLElement | false} */
  const heading = ({ lesson: { kind, remedy } }, index) =>
    pages[index - 1]?.lesson.kind !== kind &&
    h('div', {}, h('h2', {}, kind ?? t('Other problems and notes', '其他错题和笔记')), h('p', 'dim', remedy));
  return h(
    'div',
    'page slim',
    h('h1', {}, t('Mistake notebook', '错题本')),
    faults.map(complaint),
    !pages.length &&
      h(
        'div',
        'card empty',
        h(
          'p',
          {},
          t(
            'No open mistakes. A problem that you fail is kept here, with its failing input, until you have written it again twice on later days.',
            '没有待复习的错题。做错的题会连同出错的输入记在这里，直到隔几天重写两遍都通过为止。',
          ),
        ),
        link('/', t('What next?', '去做题')),
      ),
    pages.map((page, index) => {
      const { name, title, state, best, points: full } = page.problem;
      return [
        heading(page, index),
        h(
          'section',
          'card stack tight',
          h(
            'div',
            'row',
            stateMark(state),
            h('h2', {}, link(`/problem/${name}`, title)),
            h('span', 'tag', page.topic),
            h('span', 'grow dim small', page.revisit),
            best !== null && h('span', 'dim', `${points(best)} / ${full}`),
          ),
          failureView(name, page.lesson),
          noteView(page, signal),
        ),
      ];
    }),
  );
}
