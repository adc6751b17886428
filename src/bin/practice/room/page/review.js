// Finished exams: their scores as a picture, and the review of one.

import { setExam } from './clock.js';
import { h, link, meter, moment, points, t } from './dom.js';
import { failureView } from './notebook.js';
import { chip } from './problems.js';
import { call } from './server.js';

/** @typedef {import('./exam.js').Exams} Exams */
/** @typedef {import('./exam.js').Past} Past */
/** @typedef {import('./exam.js').Question} Question */

/** @type {(exams: Exams) => HTMLElement} */
export function scoreChart({ past, passMark, fullMarks }) {
  /** @type {(element: HTMLElement, score: number) => HTMLElement} */
  const raised = (element, score) => (element.style.setProperty('--share', `${(100 * score) / fullMarks}%`), element);
  const bars = past.map(({ started, tenths, helped }, index) =>
    raised(
      h(
        'a',
        {
          href: `/review/${started}`,
          class: tenths >= 10 * passMark ? 'good' : 'warn',
          title: moment(started),
        },
        h('b', {}, Math.floor(tenths / 10), helped && '*'),
        h('span', 'dim', `#${index + 1}`),
      ),
      tenths / 10,
    ),
  );
  return h(
    'div',
    {},
    h('div', 'chart', bars.slice(-7), raised(h('div', 'mark', t(`Pass ${passMark}`, `及格 ${passMark}`)), passMark)),
    h(
      'p',
      'dim small',
      past.length
        ? past.some(({ helped }) => helped) && t('* with help', '* 考试中看过提示或答案')
        : [
            t('None yet. ', '还没有考过。'),
            link('/exam', t('Sit one to see where you stand', '考一场，看看离及格还有多远')),
          ],
    ),
  );
}

/**
 * @typedef {Question & {submissions: {minute: number, tenths: number, isLate: boolean}[], method: string | null,
 *   lesson: import('./notebook.js').Lesson, alike: import('./problems.js').Row[]}} Answer
 */

/** @type {(answer: Answer, index: number) => HTMLElement} */
function answerView({ name, title, tenths, points: full, submissions, lesson, method, alike }, index) {
  const isFull = tenths === 10 * full;
  return h(
    'section',
    'card stack tight',
    h(
      'div',
      'row',
      h('h2', 'grow', `${index + 1}. `, link(`/problem/${name}`, title)),
      h('b', isFull ? 'good' : 'bad', `${points(tenths ?? 0)} / ${full}`),
    ),
    h(
      'div',
      'row small dim',
      !submissions.length && t('Nothing was submitted.', '没有提交过。'),
      submissions.map(({ minute, tenths, isLate }) =>
        h(
          'span',
          'tag',
          isLate
            ? t(`too late: ${points(tenths)}`, `超时提交：${points(tenths)} 分`)
            : t(`minute ${minute}: ${points(tenths)}`, `第 ${minute} 分钟：${points(tenths)} 分`),
        ),
      ),
      (submissions.length > 0 || !!tenths || !!lesson.kind) &&
        link(`/problem/${name}/history`, t('Your code', '查看代码')),
    ),
    !isFull && [
      failureView(name, lesson) ?? h('b', 'bad', lesson.kind),
      lesson.remedy && h('p', {}, lesson.remedy),
      method &&
        h(
          'div',
          'row',
          h('span', 'dim', t('To practise:', '接下来练：')),
          link(`/problem/${name}/help`, method),
          alike.map(chip),
        ),
    ],
  );
}

/** @type {import('./main.js').View} */
export async function reviewView([started]) {
  /** @type {[{exam: Past, standing: string, passMark: number, fullMarks: number, answers: Answer[]}, void]} */
  const [{ exam, standing, passMark, fullMarks, answers }] = await Promise.all([
    call('review', { exam: started }),
    call('pulse').then(setExam),
  ]);
  const kind = exam.tenths >= 10 * passMark ? 'good' : 'warn';
  return h(
    'div',
    'page slim',
    h(
      'section',
      'card stack tight',
      h(
        'div',
        'row',
        h('h1', 'grow', t('Exam review', '考试复盘')),
        exam.helped && h('span', 'tag', t('With help', '考试中看过提示或答案')),
        h('span', 'dim', moment(exam.started), t(` · ${exam.minutes} min`, ` · 用时 ${exam.minutes} 分钟`)),
      ),
      h('p', `score ${kind}`, points(exam.tenths), h('span', 'dim', ` / ${fullMarks}`)),
      meter(exam.tenths / 10 / fullMarks, kind),
      h('p', 'dim', standing),
    ),
    answers.map(answerView),
  );
}
