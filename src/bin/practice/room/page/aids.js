// The tabs beside a statement: help in steps, and earlier submissions.

import { button, complaint, fill, h, moment, points, t } from './dom.js';
import { listing, markdown } from './markdown.js';
import { call } from './server.js';

/** @typedef {import('./problem.js').Problem} Problem */
/**
 * @typedef {{time: number, language: string, title: string | null, tenths: number, verdict: string | null, source:
 *   string}} Submission
 */

/** Nothing is fetched, and so nothing is recorded, before its button is pressed. @param {Problem} problem */
export function helpTab(problem) {
  /** @type {(title: string, cost: string, choices: [string, string, string?][]) => HTMLElement} */
  function step(title, cost, choices) {
    const body = h('div', { role: 'status', hidden: true });
    const buttons = choices.map(([label, kind, language]) =>
      button(label, async () => {
        const shown = call('help', { problem: problem.name, kind, language });
        fill(
          body,
          await shown.then(
            ({ text, fault }) => [
              fault && complaint(fault),
              language ? listing(text, language) : markdown(text.replace(/^# .*/, '')),
            ],
            complaint,
          ),
        );
        body.hidden = false;
      }),
    );
    return h(
      'section',
      'step stack tight',
      h('div', 'row', h('div', 'grow', h('h2', {}, title), h('p', 'dim small', cost)), buttons),
      body,
    );
  }
  return h(
    'div',
    'stack',
    step(
      t('1. A nudge', '1. 点拨'),
      t(
        'A question to ask yourself. It names no method, and does not count as reading the answer.',
        '只提一个问题，不说方法，不算看答案。',
      ),
      [[t('Show the nudge', '看点拨'), 'nudge']],
    ),
    step(
      t('2. The hint', '2. 提示'),
      t(
        'The method, in a sentence or two. From here on, the problem comes back later, to be done unaided.',
        '用一两句话说出方法。从这一步起，这道题之后会安排重做。',
      ),
      [[t('Show the hint', '看提示'), 'hint']],
    ),
    step(t('3. The editorial', '3. 题解'), t('The idea, why it is right, and the traps.', '思路、正确性和易错点。'), [
      [t('Show the editorial', '看题解'), 'editorial'],
    ]),
    step(
      t('4. A model answer', '4. 参考代码'),
      t('A whole solution.', '完整的解答。'),
      problem.answers.map(({ name, title }) => [title, 'answer', name]),
    ),
  );
}

/** @type {(problem: Problem, restore: (submission: Submission) => unknown) => Promise<HTMLElement>} */
export async function historyTab(problem, restore) {
  /** @type {Submission[]} */
  const submissions = await call('history', { problem: problem.name });
  if (!submissions.length)
    return h(
      'p',
      'empty',
      t(
        'No submissions yet. Each one is kept here, with its code.',
        '还没有提交过。每次提交的代码和得分都会留在这里。',
      ),
    );
  return h(
    'div',
    'stack tight',
    submissions.map((submission) =>
      h(
        'details',
        'step',
        h(
          'summary',
          {},
          h(
            'b',
            submission.tenths === 10 * problem.points ? 'good' : 'bad',
            t(`${points(submission.tenths)} points`, `${points(submission.tenths)} 分`),
            ' ',
            submission.verdict,
          ),
          h('span', 'dim', ['', submission.title, moment(submission.time)].filter((part) => part !== null).join(' · ')),
        ),
        !submission.source
          ? h('p', 'dim', t('Its code was not kept.', '这次提交没有保存代码。'))
          : h(
              'div',
              'stack tight',
              h(
                'div',
                'row end',
                button(t('Restore to the editor', '恢复到编辑器'), () => restore(submission)),
              ),
              listing(submission.source, submission.language),
            ),
      ),
    ),
  );
}
