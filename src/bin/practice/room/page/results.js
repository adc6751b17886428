// What came of a run: a case in full, a compiler's complaint, and the right state round by round.

import { button, complaint, fill, h, t } from './dom.js';
import { call } from './server.js';

/**
 * `text` is missing where it is too large to edit.
 * @typedef {{text: string | null, shown: string, isFunction: boolean}} Input
 */
/**
 * `passed` and `expected` are missing where an exam keeps them back. A failure from the history lacks more.
 * @typedef {{name: string, about: string, passed: boolean | null, verdict: string, summary?: string, ms?: number |
 *   null, input: Input | null, expected: string | null, found: string | null, differs: boolean, prints?: string,
 *   stderr?: string, advice?: string, line?: number | null}} Outcome
 */
/** @typedef {{message: string, line: number | null}} Refusal */
/**
 * What a result can do to the view around it.
 * @typedef {{problem: string, hasRounds: boolean, goTo?: (line: number) => void, tryOn: (outcome: Outcome) => void}}
 *   Hands
 */

/**
 * @type {(label: string, content: import('./dom.js').Child, kind?: string, ...actions: import('./dom.js').Leaf[]) =>
 *   HTMLElement}
 */
export const box = (label, content, kind = '', ...actions) =>
  h('figure', `listing ${kind}`, h('figcaption', {}, h('span', 'grow', label), actions), h('pre', {}, content));

/** Two texts, each with the word marked at which they part. @type {(texts: string[]) => import('./dom.js').Leaf[][]} */
function parted(texts) {
  const [one, other] = texts.map(
    (text) =>
      text
        .replace(/[ \t\r]+$/gm, '')
        .trimEnd()
        .match(/-?[\w.]+|[^]/gu) ?? [''],
  );
  let at = 0;
  while (at < one.length && one[at] === other[at]) at += 1;
  return [one, other].map((words) => [
    words.slice(0, at).join(''),
    h('mark', {}, (words[at] || ' ').replace('\n', ' \n')),
    words.slice(at + 1).join(''),
  ]);
}

/** @type {(line: number | null | undefined, hands: Hands) => HTMLElement | false} */
const lineButton = (line, { goTo }) =>
  typeof line === 'number' &&
  goTo !== undefined &&
  button(t(`Go to line ${line}`, `定位到第 ${line} 行`), () => goTo(line));

/** @type {(refusal: Refusal, hands: Hands) => HTMLElement} */
export const refusalView = ({ message, line }, hands) =>
  h(
    'div',
    'stack tight result',
    h('div', 'row', h('span', 'verdict bad', t('Compile error', '编译错误')), lineButton(line, hands)),
    box(t('The compiler says', '编译器的报错'), message, 'message'),
  );

/** @type {(input: string, hands: Hands) => HTMLElement} */
function roundsView(input, { problem }) {
  const body = h('div', 'rounds');
  const toggle = () =>
    body.hasChildNodes() ||
    call('rounds', { problem, input }).then(
      (rounds) =>
        fill(
          body,
          rounds
            ? box(
                t(
                  `To see it played: arcade watch ${problem} INPUT_FILE`,
                  `想看动画回放：arcade watch ${problem} 输入文件`,
                ),
                rounds,
              )
            : h(
                'p',
                'dim',
                t(
                  'This input is too large to follow. “Find a failing input” gives a small one.',
                  '这组输入太大，不便逐轮对照。用“找反例”可以得到小的输入。',
                ),
              ),
        ),
      (error) => fill(body, complaint(error)),
    );
  return h('details', { toggle }, h('summary', {}, t('The right state, round by round', '逐轮查看正确的过程')), body);
}

/** @type {(outcome: Outcome, hands: Hands) => HTMLElement} */
export function outcomeView(outcome, hands) {
  const { input, expected, found, prints, stderr, advice, ms } = outcome;
  const [right, yours] = outcome.differs ? parted([expected ?? '', found ?? '']) : [expected, found];
  const nothing = h('span', 'dim', t('(nothing)', '（空）'));
  return h(
    'div',
    'stack tight result',
    h(
      'div',
      'row',
      h('b', outcome.passed === null ? '' : outcome.passed ? 'good' : 'bad', outcome.verdict),
      h('span', {}, outcome.summary),
      lineButton(outcome.line, hands),
      h('span', 'grow'),
      h(
        'span',
        { class: 'dim small', title: outcome.name },
        [outcome.about, typeof ms === 'number' && `${ms} ms`].filter(Boolean).join(' · '),
      ),
    ),
    !!advice && h('p', 'notice', advice),
    h(
      'div',
      'sides',
      box(
        input?.isFunction ? t('Arguments', '参数') : t('Input', '输入'),
        input?.shown ?? t('(too large to keep)', '（太大，没有保存）'),
        'given',
        outcome.passed === false && button(t('Test on this', '用它自测'), () => hands.tryOn(outcome), 'quiet use'),
      ),
      expected !== null && box(t('Right answer', '正确答案'), right, 'expected'),
      found !== null &&
        box(
          input?.isFunction ? t('You returned', '你的返回值') : t('Your output', '你的输出'),
          found ? yours : nothing,
        ),
    ),
    !!prints && box(t('Your prints', '你打印的内容'), prints),
    !!stderr && box(t('Error output', '错误输出'), stderr, 'message'),
    hands.hasRounds && !!input?.text && roundsView(input.text, hands),
  );
}

/**
 * Buttons of which one is pressed, and what belongs to that one.
 * @type {(choices: [HTMLButtonElement, () => Node][], first: number) => HTMLElement}
 */
export function chooser(choices, first) {
  const body = h('div');
  const choose = (/** @type {number} */ index) => {
    choices.forEach(([choice], at) => (choice.ariaPressed = String(at === index)));
    fill(body, choices[index][1]());
  };
  choices.forEach(([choice], index) => choice.addEventListener('click', () => choose(index)));
  if (choices[first]) choose(first);
  return body;
}
