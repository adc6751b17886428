// The exam's clock, which the server keeps and every view shows.

import { h, t } from './dom.js';

/** @typedef {{exam: number | null, secondsLeft: number}} Pulse */

export const clock = h('a', {
  href: '/exam',
  class: 'clock',
  role: 'timer',
  hidden: true,
  title: t('Time left', '剩余时间'),
});
/** @type {Pulse} */
let pulse = { exam: null, secondsLeft: 0 };
let heardAt = 0;
const secondsLeft = () => Math.max(0, Math.ceil(pulse.secondsLeft - (performance.now() - heardAt) / 1000));

/** Whether this exam is under way, with time left. @param {number} started */
export const isRunning = (started) => pulse.exam === started && secondsLeft() > 0;

function tick() {
  const left = secondsLeft();
  clock.hidden = pulse.exam === null;
  clock.textContent = new Date(1000 * left).toISOString().slice(12, 19);
  clock.classList.toggle('short', left < 600);
}
setInterval(tick, 250);

/** Sets the clock by the server's, unless they agree as far as whole seconds can tell. @param {Pulse} heard */
export function setExam(heard) {
  if (heard.exam !== pulse.exam || Math.abs(heard.secondsLeft - secondsLeft()) > 1)
    [pulse, heardAt] = [heard, performance.now()];
  tick();
}
