// The pane under the editor: an input to test on, the three ways to run, and their results.

import { button, complaint, fill, h, link, points, t, waiting } from './dom.js';
import { chooser, outcomeView, refusalView } from './results.js';
import { call } from './server.js';

/** @typedef {import('./results.js').Outcome} Outcome */
/** @typedef {import('./results.js').Refusal} Refusal */
/**
 * In an exam, a submission has no `outcomes`. `first` is the one to show first.
 * @typedef {{refusal: Refusal | null, outcomes: Outcome[], first: number, passed: number, total: number, tenths:
 *   number, warnings: string[]}} Judged
 */
/** @typedef {{refusal?: Refusal, outcome?: Outcome, words?: string}} Hunted */
/**
 * @typedef {{names: () => import('./server.js').Fields, save: () => Promise<void>, goTo: (line: number) => void,
 *   makeRoom: () => void, onSubmitted: (judged: Judged) => void, showHelp: () => void}} Bench
 */

export class Console {
  #input = h('textarea', {
    class: 'own',
    wrap: 'off',
    spellcheck: 'false',
    'aria-label': t('Your own input', '自定义输入'),
  });
  /**
   * What to test on: the samples, the own input, or a case that is too large to edit.
   * @type {'samples' | 'own' | Outcome}
   */
  #source = 'samples';
  #body = h('div', 'body');
  #result = h('div', { class: 'stack tight', role: 'status' });
  #tabs = [
    button(t('Input', '自测输入'), () => this.#showInput(), 'tab'),
    button(t('Result', '结果'), () => this.#show(1, this.#result), 'tab'),
  ];
  /** The run that is under way, by the name that the server knows it by. */
  #running = '';

  /**
   * @param {import('./problem.js').Problem} problem
   * @param {Bench} bench
   * @param {AbortSignal} signal
   */
  constructor(problem, bench, signal) {
    this.problem = problem;
    this.bench = bench;
    this.signal = signal;
    /** @type {import('./results.js').Hands} */
    this.hands = {
      problem: problem.name,
      hasRounds: problem.hasRounds,
      goTo: bench.goTo,
      tryOn: (outcome) => this.tryOn(outcome),
    };
    /** @type {(label: string, title: string, click: () => unknown, kind?: string) => HTMLButtonElement} */
    const action = (label, title, click, kind) => Object.assign(button(label, click, kind), { title });
    this.actions = [
      ...(problem.exam
        ? []
        : [
            action(
              t('Find a failing input', '找反例'),
              t('Tries generated inputs, and shrinks one that fails', '用随机输入对拍，并把出错的输入缩到最小'),
              () => this.stress(),
            ),
          ]),
      action(t('Test', '自测'), 'Ctrl+Enter', () => this.test()),
      action(t('Submit', '提交'), 'Ctrl+Shift+Enter', () => this.submit(), 'primary'),
    ];
    this.element = h('section', 'pane', h('div', 'bar', this.#tabs, h('span', 'grow'), this.actions), this.#body);

    const key = `input ${problem.name}`;
    this.#input.value = sessionStorage.getItem(key) ?? problem.samples[0].text ?? '';
    this.#input.addEventListener('input', () => sessionStorage.setItem(key, this.#input.value));
    fill(
      this.#result,
      h(
        'p',
        'empty',
        t(
          'Nothing has run yet. Test with Ctrl+Enter, submit with Ctrl+Shift+Enter.',
          '还没有运行。Ctrl+Enter 自测，Ctrl+Shift+Enter 提交。',
        ),
      ),
    );
    this.#showInput();
  }

  /** @type {(tab: number, content: HTMLElement) => void} */
  #show(tab, content) {
    this.#tabs.forEach((each, index) => (each.ariaCurrent = String(index === tab)));
    if (tab === 1 || this.#source !== 'samples') this.bench.makeRoom();
    fill(this.#body, content);
    this.#body.scrollTop = 0;
  }

  #showInput() {
    const [{ samples }, source] = [this.problem, this.#source];
    /** @type {(label: string, its: typeof source) => HTMLElement} */
    const choice = (label, its) =>
      Object.assign(
        button(
          label,
          () => {
            this.#source = its;
            this.#showInput();
            (its === 'own' ? this.#input : this.#body.querySelector('button'))?.focus();
          },
          'choice',
        ),
        { ariaPressed: String(its === source) },
      );
    const inputs = typeof source === 'string' ? samples : [source.input];
    this.#show(
      0,
      h(
        'div',
        'stack tight tall',
        h(
          'div',
          'row',
          choice(t(`Samples (${samples.length})`, `全部样例（${samples.length}）`), 'samples'),
          choice(t('Your own input', '自定义输入'), 'own'),
          typeof source !== 'string' && choice(source.about, source),
        ),
        source === 'own'
          ? this.#input
          : h(
              'div',
              'sides result',
              inputs.map((input) => input && h('figure', 'listing', h('pre', {}, input.shown))),
            ),
      ),
    );
  }

  /** Makes a failure's input the one to test on. @param {Outcome} outcome */
  takeInput(outcome) {
    const text = outcome.input?.text;
    this.#source = text ? 'own' : outcome;
    if (text) sessionStorage.setItem(`input ${this.problem.name}`, (this.#input.value = text));
    this.#showInput();
  }

  /** @param {Outcome} outcome */
  tryOn(outcome) {
    this.takeInput(outcome);
    return this.test();
  }

  /**
   * Saves, runs, and shows what `finish` makes of the result. One run at a time.
   * @type {(name: string, fields: import('./server.js').Fields, finish: (result: any) => import('./dom.js').Child[]) =>
   *   Promise<void>}
   */
  async #run(name, fields, finish) {
    if (this.#running) return;
    const run = (this.#running = crypto.randomUUID());
    const [status, dots] = [
      waiting(t('Compiling and starting…', '正在编译运行…')),
      h('div', { class: 'dots', 'aria-hidden': 'true' }),
    ];
    const stop = button(t('Stop', '停止'), () => call('stop', { run }).catch(() => {}));
    const focused = this.actions.find((action) => action === document.activeElement);
    this.actions.forEach((action) => (action.disabled = true));
    fill(this.#result, h('div', 'row result', status, stop), dots);
    this.#show(1, this.#result);
    if (focused) stop.focus();
    /** @param {{words?: string, passed?: boolean}} event */
    const onEvent = ({ words, passed }) => {
      if (passed !== undefined) dots.append(h('span', passed ? 'good' : 'bad', passed ? '✓' : '✕'));
      status.textContent =
        words ?? t(`Running case ${dots.children.length + 1}…`, `正在运行第 ${dots.children.length + 1} 个用例…`);
    };
    try {
      await this.bench.save();
      const result = await call(name, { ...this.bench.names(), ...fields, run }, { signal: this.signal, onEvent });
      fill(
        this.#result,
        ...(result ? finish(result) : [h('p', 'dim', t('Stopped. Nothing was recorded.', '已停止，本次不作记录。'))]),
      );
    } catch (error) {
      fill(this.#result, complaint(error));
    }
    this.#running = '';
    this.actions.forEach((action) => (action.disabled = false));
    if (document.activeElement === document.body) focused?.focus();
  }

  test() {
    const fields = {
      input: this.#source === 'own' && this.#input.value,
      case: typeof this.#source !== 'string' && this.#source.name,
    };
    return this.#run('test', fields, (/** @type {Judged} */ judged) => {
      if (judged.refusal) return [refusalView(judged.refusal, this.hands)];
      const choices = judged.outcomes.map(({ about, passed }) =>
        h('button', `choice ${passed ? 'good' : 'bad'}`, `${passed ? '✓' : '✕'} ${about}`),
      );
      const body = chooser(
        judged.outcomes.map((outcome, index) => [choices[index], () => outcomeView(outcome, this.hands)]),
        judged.first,
      );
      return [choices.length > 1 && h('div', 'row', choices), body, warnings(judged)];
    });
  }

  submit() {
    return this.#run('submit', {}, (/** @type {Judged} */ judged) => {
      this.bench.onSubmitted(judged);
      if (judged.refusal) return [refusalView(judged.refusal, this.hands)];
      const { passed, total, outcomes } = judged;
      const [isFull, rate] = [passed === total, `${Math.floor((1000 * passed) / total) / 10}%`];
      /** @type {(words: string) => HTMLElement} */
      const verdict = (words) => h('span', `verdict ${isFull ? 'good' : 'bad'}`, words);
      if (!outcomes.length) {
        return [
          verdict(t(`Pass rate ${rate}`, `通过率 ${rate}`)),
          warnings(judged),
          h(
            'p',
            'dim',
            t(
              'As in the real exam, no case is shown. Submit as often as you like: the best counts.',
              '和真实机考一样，只显示通过率。可以反复提交，按最高的一次计分。',
            ),
          ),
        ];
      }
      const dots = outcomes.map((outcome) =>
        outcome.passed
          ? h('span', { class: 'good', title: `${outcome.about} · ${outcome.ms} ms` }, '✓')
          : h(
              'button',
              { class: 'bad', title: outcome.about, 'aria-label': `${outcome.verdict}: ${outcome.about}` },
              '✕',
            ),
      );
      const failures = outcomes.filter((outcome) => !outcome.passed);
      const buttons = dots.filter((dot) => dot instanceof HTMLButtonElement);
      const slowest = Math.max(...outcomes.map((outcome) => outcome.ms ?? 0));
      return [
        h(
          'div',
          'row result',
          verdict(
            t(
              `${points(judged.tenths)} / ${this.problem.points} points`,
              `${points(judged.tenths)} / ${this.problem.points} 分`,
            ),
          ),
          h(
            'span',
            'dim grow',
            isFull
              ? t(
                  `All ${total} cases passed, the slowest in ${slowest} ms`,
                  `${total} 个用例全部通过，最慢 ${slowest} ms`,
                )
              : t(`${passed} of ${total} cases passed`, `通过 ${passed} / ${total} 个用例`),
          ),
          isFull
            ? link('/', t('What next?', '下一步做什么'), 'button')
            : button(t('Stuck? Get a nudge', '卡住了？看点拨'), this.bench.showHelp),
        ),
        h('div', 'dots', dots),
        warnings(judged),
        chooser(
          failures.map((outcome, index) => [buttons[index], () => outcomeView(outcome, this.hands)]),
          failures.indexOf(outcomes[judged.first]),
        ),
      ];
    });
  }

  stress() {
    return this.#run('stress', {}, (/** @type {Hunted} */ { refusal, outcome, words }) =>
      refusal
        ? [refusalView(refusal, this.hands)]
        : [
            h(
              'div',
              'row',
              h(
                'span',
                `verdict ${outcome ? 'bad' : 'good'}`,
                outcome ? t('A failing input', '找到反例') : t('No failing input found', '没有找到反例'),
              ),
              h('span', 'dim lines', words),
            ),
            outcome && outcomeView(outcome, this.hands),
          ],
    );
  }
}

/** @type {(judged: Judged) => HTMLElement[]} */
const warnings = (judged) => judged.warnings.map((warning) => h('p', 'notice', warning));
