// A problem: its statement and the tabs beside it, the editor, and the results. A mock exam shows three of these.

import { helpTab, historyTab } from './aids.js';
import { Console } from './console.js';
import { button, complaint, fill, go, h, link, select, t } from './dom.js';
import { Editor } from './editor.js';
import { markdown } from './markdown.js';
import { call } from './server.js';
import { Sheet } from './sheet.js';

/** @typedef {{name: string, title: string}} Language */
/**
 * `exam` is when the exam began that it is part of.
 * @typedef {{name: string, points: number, statement: string, samples: import('./results.js').Input[], exam: number |
 *   null, language: string, languages: Language[], answers: Language[], hasRounds: boolean, isDue: boolean}} Problem
 */

/**
 * A bar that shares out its parent, by dragging or by the arrow keys.
 * @type {(parent: HTMLElement, name: 'left' | 'upper', usual: number) => HTMLElement}
 */
function divider(parent, name, usual) {
  const bar = h('div', {
    class: 'divider',
    role: 'separator',
    tabindex: 0,
    'aria-label': t('Divider', '分隔条'),
    'aria-orientation': name === 'left' ? 'vertical' : 'horizontal',
  });
  const set = (/** @type {number} */ percent) => {
    bar.ariaValueNow = String(Math.min(80, Math.max(20, percent)));
    if (bar.isConnected) parent.classList.remove('fresh');
    parent.style.setProperty(`--${name}`, `${bar.ariaValueNow}%`);
    localStorage.setItem(name, bar.ariaValueNow);
  };
  bar.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    bar.setPointerCapture(event.pointerId);
  });
  bar.addEventListener('pointermove', ({ pointerId, x, y }) => {
    const { left, top, width, height } = parent.getBoundingClientRect();
    if (bar.hasPointerCapture(pointerId))
      set(100 * (name === 'left' ? (x - 4 - left) / width : (y - 4 - top) / height));
  });
  bar.addEventListener(
    'keydown',
    ({ key }) => key.startsWith('Arrow') && set(Number(bar.ariaValueNow) + (/Left|Up/.test(key) ? -2 : 2)),
  );
  set(Number(localStorage.getItem(name)) || usual);
  return bar;
}

/**
 * The editor under its bar, and the file that it is on.
 * @type {(problem: Problem, signal: AbortSignal) => Promise<{ element: HTMLElement, editor: Editor, sheet: () => Sheet,
 *   turnTo: (language: string) => Promise<void>}>}
 */
async function codePane(problem, signal) {
  const editor = new Editor(signal);
  const [file, state, notice] = [h('span'), h('span', { role: 'status', class: 'saved' }), h('div')];
  let left = new AbortController();
  /** @type {Sheet} */
  let sheet;
  let starter = '';
  signal.addEventListener('abort', () => left.abort());

  /** @param {string} language */
  async function turnTo(language) {
    if (language === editor.language) return;
    const names = { problem: problem.name, language, exam: problem.exam };
    const opened = await call('open', { ...names, chosen: editor.language !== '' }, { signal });
    left.abort();
    left = new AbortController();
    [editor.language, choice.value, starter] = [language, language, opened.starter];
    [file.textContent, file.title] = [`${opened.file.path.split(/[\\/]/).pop()} · `, opened.file.path];
    sheet = new Sheet(editor, names, { state, notice }, left.signal);
    await sheet.open(opened.file);
    editor.skipHeader();
  }
  const choice = select(
    t('Language', '语言'),
    problem.languages.map(({ name, title }) => [name, title]),
    problem.language,
    (language) =>
      turnTo(language).catch((error) => {
        choice.value = editor.language;
        fill(notice, complaint(error));
      }),
  );
  /** @type {(label: string, title: string, click: () => unknown) => HTMLElement} */
  const tool = (label, title, click) => Object.assign(button(label, click, 'quiet'), { title, ariaLabel: title });
  const reset = () => sheet.replace(starter, t('The code is reset to the starter.', '已重置为代码模板。'));

  await turnTo(problem.language);
  if (problem.isDue && editor.text !== starter) {
    fill(
      notice,
      h(
        'div',
        'notice calm',
        h(
          'span',
          {},
          t('This problem is due again: write it afresh, unaided.', '这道题该重做了，请不看旧代码独立写一遍。'),
        ),
        button(t('Start afresh', '从模板开始'), reset),
      ),
    );
  }
  const bar = h(
    'div',
    'bar',
    choice,
    h('span', 'grow dim small', file, state),
    tool('A−', t('Smaller letters', '缩小字号'), () => editor.resize(-1)),
    tool('A+', t('Larger letters', '放大字号'), () => editor.resize(1)),
    button(t('Reset', '重置'), reset, 'quiet'),
  );
  return { element: h('section', 'pane', bar, notice, editor.element), editor, sheet: () => sheet, turnTo };
}

/**
 * @param {Problem} problem
 * @param {string} base the address of its statement
 * @param {AbortSignal} signal
 * @param {(judged: import('./console.js').Judged) => void} onSubmitted
 */
export async function bench(problem, base, signal, onSubmitted = () => {}) {
  const code = await codePane(problem, signal);
  const [split, work, body] = [h('div', 'split'), h('div', 'work fresh'), h('div', { class: 'body', tabindex: 0 })];
  const [statement, help] = [markdown(problem.statement), helpTab(problem)];
  /** @param {import('./aids.js').Submission} submission */
  const restore = ({ language, source }) => {
    split.classList.add('coding');
    return code
      .turnTo(language)
      .then(() => code.sheet().replace(source, t('The submission is restored.', '已恢复这次提交的代码。')));
  };
  /** @type {[HTMLAnchorElement, () => HTMLElement | Promise<HTMLElement>][]} */
  const tabs = [
    [link(base, t('Statement', '题目'), 'tab'), () => statement],
    [link(`${base}/help`, t('Help', '提示与题解'), 'tab'), () => help],
    [link(`${base}/history`, t('Submissions', '提交记录'), 'tab'), () => historyTab(problem, restore).catch(complaint)],
  ];
  if (problem.exam) tabs.splice(1, 1);
  const addressed = () => tabs.find(([tab]) => tab.pathname === location.pathname);
  let readTo = 0;
  async function showTab() {
    const shown = addressed() ?? tabs[0];
    tabs.forEach(([tab]) => (tab.ariaCurrent = String(tab === shown[0])));
    const content = await shown[1]();
    if (shown[0].ariaCurrent !== 'true') return;
    fill(body, content);
    body.scrollTop = content === statement ? readTo : 0;
  }
  body.addEventListener('scroll', () => statement.offsetParent && (readTo = body.scrollTop));
  addEventListener(
    'leaving',
    (event) => {
      if (!addressed()) return;
      event.preventDefault();
      split.classList.remove('coding');
      showTab();
    },
    { signal },
  );

  const save = () => code.sheet().save();
  const results = new Console(
    problem,
    {
      names: () => code.sheet().names,
      save,
      makeRoom() {
        work.classList.remove('fresh');
        split.classList.add('coding');
      },
      goTo: (line) => code.editor.goTo(line),
      onSubmitted(judged) {
        if (location.pathname.endsWith('/history')) showTab();
        onSubmitted(judged);
      },
      showHelp() {
        go(`${base}/help`);
        setTimeout(() => help.querySelector('button')?.click());
      },
    },
    signal,
  );
  // The notebook hands over a failing input in this way.
  if (history.state?.outcome) {
    results.takeInput(history.state.outcome);
    history.replaceState(null, '');
  }

  addEventListener(
    'keydown',
    (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.isComposing) return;
      if (event.key.toLowerCase() === 's') save().catch(() => {});
      else if (event.key === 'Enter') results[event.shiftKey ? 'submit' : 'test']();
      else return;
      event.preventDefault();
    },
    { signal },
  );

  await showTab();
  // Half a screen has room for one side at a time.
  const toCode = button(t('Code', '写代码'), () => split.classList.add('coding'), 'tab cramped');
  fill(work, code.element, divider(work, 'upper', 54), results.element);
  fill(
    split,
    h(
      'section',
      'pane',
      h(
        'div',
        'bar',
        tabs[0][0],
        toCode,
        tabs.slice(1).map(([tab]) => tab),
      ),
      body,
    ),
    divider(split, 'left', 42),
    work,
  );
  return { element: split, save };
}

/** @type {import('./main.js').View} */
export async function problemView([name], signal) {
  /** @type {Problem} */
  const problem = await call('problem', { problem: name });
  if (!problem.exam) return h('div', 'bench', (await bench(problem, `/problem/${name}`, signal)).element);
  go(`/exam/${name}`, true);
  return h('div');
}
