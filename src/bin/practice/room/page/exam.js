// Mock exams: starting one, sitting it, and handing it in.

import { isRunning, setExam } from './clock.js';
import {
  agreed,
  button,
  complaint,
  every,
  fill,
  go,
  h,
  link,
  moment,
  points,
  reason,
  select,
  t,
  waiting,
} from './dom.js';
import { bench } from './problem.js';
import { scoreChart } from './review.js';
import { call } from './server.js';

/**
 * An exam goes by the second at which it began.
 * @typedef {{started: number, minutes: number, helped: boolean, tenths: number}} Past
 */
/** @typedef {{name: string, title: string, points: number, tenths: number | null}} Question */
/**
 * @typedef {{passMark: number, fullMarks: number, minutes: number, past: Past[], papers: {date: string, isFresh:
 *   boolean}[], language: string, languages: import('./problem.js').Language[], open: {started: number, questions:
 *   Question[]} | null}} Exams
 */

/** @type {(exams: Exams) => HTMLElement} */
function lobby(exams) {
  const { papers, past, minutes, passMark, fullMarks } = exams;
  const status = h('div', { role: 'status' });
  const paper = select(
    t('Paper', '试卷'),
    [
      ['', t('Drawn from unseen problems', '随机抽题（优先没见过的）')],
      ...papers.map(({ date, isFresh }) => [
        date,
        t(`The paper of ${date}`, `${date} 真题卷`) + (isFresh ? '' : t(' (seen)', '（见过）')),
      ]),
    ],
    '',
    () => {},
  );
  const language = select(
    t('Language', '语言'),
    exams.languages.map(({ name, title }) => [name, title]),
    exams.language,
    () => {},
  );
  const start = button(
    t('Start the exam', '开始考试'),
    async () => {
      start.disabled = true;
      fill(status, waiting(t('Setting the paper…', '正在出卷…')));
      await call('start', { paper: paper.value || null, language: language.value }).then(
        ({ repeats }) => go('/exam', true, { repeats }),
        (error) => fill(status, complaint(error)),
      );
      start.disabled = false;
    },
    'primary',
  );
  /** @type {(figure: string | number, words: string) => HTMLElement} */
  const fact = (figure, words) => h('div', {}, h('p', 'score', figure), h('p', 'dim', words));
  return h(
    'div',
    'page slim',
    h(
      'section',
      'card stack',
      h('h1', {}, t('Mock exam', '模拟考试')),
      h(
        'div',
        'figures',
        fact(3, t('problems: 100 + 100 + 200', '道题：100 + 100 + 200 分')),
        fact(minutes, t('minutes', '分钟')),
        fact(
          passMark,
          t(`of ${fullMarks}: the lowest pass mark reported`, `分：考生反馈的最低通过线（满分 ${fullMarks}）`),
        ),
      ),
      h(
        'p',
        {},
        t(
          'As in the real exam, you may submit again and again, and see only the pass rate. The clock runs on if you close this page, and the paper is handed in when the time is up. The review then shows every failure.',
          '和真实机考一样：可以反复提交，但只显示通过率。关掉页面也照常计时，时间一到自动交卷。交卷后可以复盘，查看每道题错在哪里。',
        ),
      ),
      h('div', 'row', paper, language, start),
      status,
    ),
    h(
      'section',
      'card stack tight',
      h('h2', {}, t('Earlier exams', '历次成绩')),
      scoreChart(exams),
      past.length > 0 &&
        h(
          'table',
          'listed',
          h(
            'tbody',
            {},
            past
              .map((exam, index) =>
                h(
                  'tr',
                  {},
                  h('td', 'dim', `#${index + 1}`),
                  h('td', {}, moment(exam.started)),
                  h('td', 'dim', t(`${exam.minutes} min`, `用时 ${exam.minutes} 分钟`)),
                  h('td', 'figure', h('b', {}, points(exam.tenths)), ` / ${fullMarks}`),
                  h('td', 'figure', link(`/review/${exam.started}`, t('Review', '复盘'), 'button')),
                ),
              )
              .reverse(),
          ),
        ),
    ),
  );
}

/** @type {import('./main.js').View} */
export async function examView([name], signal) {
  /** @type {[Exams, import('./clock.js').Pulse]} */
  const [exams, heard] = await Promise.all([call('exams'), call('pulse')]);
  setExam(heard);
  if (!exams.open) {
    if (!name) return lobby(exams);
    go(exams.past.length ? `/review/${exams.past.at(-1)?.started}` : '/exam', true);
    return h('div');
  }
  const { started, questions } = exams.open;
  const question = questions.find((each) => each.name === name);
  if (!question) {
    go(`/exam/${questions[0].name}`, true, history.state);
    return h('div');
  }

  const [tabs, status] = [h('nav', 'paper grow'), h('div', { role: 'status', hidden: true })];
  const drawTabs = () =>
    fill(
      tabs,
      questions.map((each, index) =>
        h(
          'a',
          { href: `/exam/${each.name}`, class: 'button', 'aria-current': String(each === question) },
          `${index + 1}. `,
          h('span', 'roomy', each.title, ' '),
          h(
            'span',
            each.tenths === null ? 'tag' : each.tenths === 10 * each.points ? 'tag good' : 'tag warn',
            `${each.tenths === null ? '–' : points(each.tenths)} / ${each.points}`,
          ),
        ),
      ),
    );
  drawTabs();
  const { element, save } = await bench(await call('problem', { problem: name }), `/exam/${name}`, signal, async () => {
    /** @type {Exams} */
    const { open } = await call('exams');
    question.tenths = open?.questions.find((each) => each.name === name)?.tenths ?? null;
    drawTabs();
  }).catch((error) => ({ element: complaint(error), save: async () => {} }));

  /** @param {HTMLElement} words */
  function tell(words) {
    fill(status, words);
    status.hidden = false;
  }
  const repeats = history.state?.repeats ?? [];
  if (repeats.length)
    tell(
      h(
        'p',
        'notice calm',
        t(`You have seen before: ${repeats.join(', ')}`, `这些题你以前见过：${repeats.join('、')}`),
      ),
    );

  let [isEnding, isOver] = [false, false];
  /** @param {number[]} answers to the questions that marking has raised so far */
  async function handIn(answers = []) {
    isEnding = true;
    tell(waiting(t('Handing in and marking…', '正在交卷评分…')));
    /** @type {HTMLElement} */
    const anyway = button(t('Hand in without the unsaved code', '不要未保存的代码，继续交卷'), () => finish());
    /** @type {(error: unknown, ...more: HTMLElement[]) => void} */
    const fail = (error, ...more) =>
      tell(
        h(
          'div',
          'notice bad',
          h('span', {}, reason(error)),
          button(t('Try again', '重试'), () => handIn()),
          more,
        ),
      );
    async function finish() {
      /** @type {{question: string, choices: string[]} | null | void} */
      const doubt = await call('finish', { exam: started, answers: answers.join() }).catch(fail);
      if (doubt === null && !signal.aborted) go(`/review/${started}`, true);
      if (doubt)
        tell(
          h(
            'div',
            'notice',
            h('span', {}, doubt.question),
            doubt.choices.map((choice, index) => button(choice, () => handIn([...answers, index]))),
          ),
        );
    }
    await save().then(finish, (error) => fail(error, anyway));
    isEnding = false;
  }
  every(300, signal, () => {
    if (isEnding || isOver || isRunning(started)) return;
    isOver = true;
    element.querySelectorAll('textarea').forEach((area) => (area.readOnly = true));
    handIn();
  });
  async function abandon() {
    if (
      !(await agreed(
        t('End this exam without a score? Your files stay.', '放弃本场考试？不计成绩，代码文件会保留。'),
        t('Abandon', '放弃考试'),
      ))
    )
      return;
    isEnding = true;
    await save().catch(() => {});
    await call('abandon', { exam: started }).then(
      () => go('/exam', true),
      (error) => tell(complaint(error)),
    );
    isEnding = false;
  }
  const confirm = async () =>
    isEnding ||
    ((await agreed(
      t('Hand in now? Nothing can be submitted afterwards.', '确定现在交卷吗？交卷后不能再提交。'),
      t('Hand in', '交卷'),
    )) &&
      handIn());
  return h(
    'div',
    'bench',
    h('div', 'paper', tabs, button(t('Abandon', '放弃'), abandon, 'quiet'), button(t('Hand in', '交卷'), confirm)),
    status,
    element,
  );
}
