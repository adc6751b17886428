// The frame around every view, and which view an address stands for.

import { clock, setExam } from './clock.js';
import { button, complaint, every, fill, go, h, link, locale, t, waiting } from './dom.js';
import { examView } from './exam.js';
import { homeView, primerView } from './home.js';
import { notebookView } from './notebook.js';
import { problemView } from './problem.js';
import { problemsView } from './problems.js';
import { reviewView } from './review.js';
import { call, enter, outage, Unreachable } from './server.js';

/**
 * A view is given the parts of its address, and a signal that it has been left.
 * @typedef {(parts: string[], signal: AbortSignal) => Promise<HTMLElement>} View
 */

/** Each with the section that it belongs to. @type {Record<string, [View, string] | undefined>} */
const VIEWS = {
  '': [homeView, '/'],
  primer: [primerView, '/'],
  problems: [problemsView, '/problems'],
  problem: [problemView, '/problems'],
  exam: [examView, '/exam'],
  review: [reviewView, '/exam'],
  notebook: [notebookView, '/notebook'],
};

const sections = [
  link('/', t('Home', '首页')),
  link('/problems', t('Problems', '题库')),
  link('/exam', t('Mock exam', '模拟考试')),
  link('/notebook', t('Mistakes', '错题本')),
];
const main = h('main', { tabindex: -1 });
let shown = new AbortController();
let isCutOff = false;

async function show() {
  const [name, ...parts] = location.pathname.slice(1).split('/');
  // The tabs of a problem have addresses too, and change with the editor left in place.
  if (!dispatchEvent(new Event('leaving', { cancelable: true }))) return;
  shown.abort();
  const { signal } = (shown = new AbortController());
  const [view, section] = VIEWS[name] ?? [
    () => Promise.reject(new Error(t('There is no such page.', '没有这个页面。'))),
  ];
  sections.forEach((item) => (item.ariaCurrent = String(item.pathname === section)));
  main.inert = true;
  const slow = setTimeout(() => signal.aborted || fill(main, h('div', 'page', waiting(t('Loading…', '加载中…')))), 300);
  isCutOff = false;
  const element = await view(parts, signal).catch((error) => {
    isCutOff = error instanceof Unreachable;
    return h(
      'div',
      'page slim',
      complaint(error),
      h('div', 'row', button(t('Try again', '重试'), show), link('/', t('Home', '回首页'), 'button')),
    );
  });
  clearTimeout(slow);
  if (signal.aborted) return;
  fill(main, element);
  main.inert = false;
  main.scrollTop = 0;
  main.focus();
  document.title = [main.querySelector('h1')?.textContent, t('OD practice room', 'OD 练习室')]
    .filter(Boolean)
    .join(' · ');
}

async function pulse() {
  try {
    setExam(await call('pulse'));
    if (isCutOff) await show();
  } catch {
    // If the room is gone, the page says so already. Any other fault is shown by the view that it concerns.
  }
}

document.documentElement.lang = t('en', 'zh-CN');
const otherLocale = button(
  t('中文', 'English'),
  () => {
    localStorage.setItem('locale', locale === 'zh' ? 'en' : 'zh');
    location.reload();
  },
  'quiet',
);
const brand = h(
  'a',
  { href: '/', class: 'brand', tabindex: -1 },
  h('img', { src: '/icon.svg', alt: 'od-arcade', width: 24, height: 24 }),
  h('span', {}, t('OD practice room', 'OD 练习室')),
);
fill(document.body, h('header', 'top', brand, h('nav', {}, sections), clock, otherLocale), outage, main);

addEventListener('popstate', () => enter().then(show));
addEventListener('click', (event) => {
  const target = event.target instanceof Element ? event.target.closest('a') : null;
  if (target?.origin !== location.origin || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(target.href, target.href === location.href);
});

await enter();
await Promise.all([pulse(), show()]);
every(2000, new AbortController().signal, pulse);
