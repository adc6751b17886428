// A plain editor: a textarea, for the browser's own undo and input methods, over a coloured copy of the lines in view.

import { coloured } from './colours.js';
import { h, t } from './dom.js';

/** @type {Record<string, string | undefined>} */
const PAIRS = { '(': ')', '[': ']', '{': '}', '"': '"', "'": "'" };
const [OPENERS, CLOSERS] = ['([{', ')]}'];

/** @type {(line: string) => string} */
const indentOf = (line) => line.slice(0, line.search(/[^ \t]|$/));

/** Where the bracket at this place is closed or opened, or -1. @type {(text: string, at: number) => number} */
function partner(text, at) {
  const [opener, closer] = [OPENERS.indexOf(text[at]), CLOSERS.indexOf(text[at])];
  if (opener < 0 && closer < 0) return -1;
  const [other, step] = opener < 0 ? [OPENERS[closer], -1] : [CLOSERS[opener], 1];
  for (let place = at, depth = 0; place >= 0 && place < text.length; place += step) {
    if (text[place] === text[at]) depth += 1;
    else if (text[place] === other && --depth === 0) return place;
  }
  return -1;
}

/**
 * Replaces only the children that differ, which after a key are few.
 * @type {(parent: Element, children: (Node | string)[]) => void}
 */
function update(parent, children) {
  const [old, wanted] = [
    [...parent.childNodes],
    children.map((child) => (typeof child === 'string' ? new Text(child) : child)),
  ];
  let [same, after] = [0, /** @type {Node | null} */ (null)];
  while (same < old.length && old[same].isEqualNode(wanted[same] ?? null)) same += 1;
  while (old.length > same && wanted.length > same && old[old.length - 1].isEqualNode(wanted[wanted.length - 1])) {
    after = old.pop() ?? null;
    wanted.pop();
  }
  old.slice(same).forEach((child) => child.remove());
  wanted.slice(same).forEach((child) => parent.insertBefore(child, after));
}

export class Editor {
  area = h('textarea', {
    wrap: 'off',
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
    'aria-label': t('Your code. Press Escape and then Tab to leave it.', '代码。先按 Esc 再按 Tab 可以离开编辑器。'),
  });
  #numbers = h('pre', { class: 'numbers', 'aria-hidden': 'true' });
  #marks = h('pre', { class: 'marks', 'aria-hidden': 'true' });
  #paint = h('pre', { class: 'paint', 'aria-hidden': 'true' });
  element = h('div', 'editor', this.#numbers, h('div', 'sheet', this.#marks, this.#paint, this.area));
  language = '';
  #lineHeight = 0;
  #faultyLine = 0;
  #tabLeaves = false;
  #drawIsDue = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const draw = () => this.#redraw();
    this.area.addEventListener('keydown', (event) => this.#press(event));
    this.area.addEventListener('beforeinput', (event) => this.#type(event));
    this.area.addEventListener('input', () => {
      this.#faultyLine = 0;
      draw();
    });
    this.area.addEventListener('scroll', () => this.#draw());
    document.addEventListener('selectionchange', draw, { signal });
    new ResizeObserver(draw).observe(this.area);
    this.resize(0);
  }

  get text() {
    return this.area.value;
  }

  /** Shows another text, with no way back. @param {string} text */
  load(text) {
    const { selectionStart, scrollTop } = this.area;
    this.area.value = text;
    this.area.setSelectionRange(selectionStart, selectionStart);
    this.area.scrollTop = scrollTop;
    this.#faultyLine = 0;
    this.#redraw();
  }

  /** Passes over the comment that opens a starter: the statement is in view anyway. */
  skipHeader() {
    const header = /^((#|\/\/)( .*)?\n)+\n/.exec(this.text)?.[0] ?? '';
    this.area.setSelectionRange(header.length, header.length);
    // It may not be on the page yet.
    requestAnimationFrame(() => this.area.scrollTo(0, (header.split('\n').length - 1) * this.#lineHeight));
  }

  /** Puts another text in place of all, as one step to undo. @param {string} text */
  replace(text) {
    this.#edit(0, this.text.length, text, 0);
    this.area.scrollTo(0, 0);
  }

  /** @param {number} change in pixels */
  resize(change) {
    const size = Math.min(28, Math.max(10, (Number(localStorage.getItem('font')) || 14) + change));
    localStorage.setItem('font', String(size));
    this.#lineHeight = Math.round(1.55 * size);
    this.element.style.setProperty('--size', `${size}px`);
    this.element.style.setProperty('--line', `${this.#lineHeight}px`);
    this.#redraw();
  }

  /** Marks a line, and puts the caret there. @param {number} number from 1 */
  goTo(number) {
    const lines = this.text.split('\n').slice(0, number);
    const line = lines.pop() ?? '';
    const at = lines.reduce((sum, { length }) => sum + length + 1, indentOf(line).length);
    this.area.setSelectionRange(at, at);
    this.area.focus();
    this.area.scrollTo(0, lines.length * this.#lineHeight - this.area.clientHeight / 3);
    this.#faultyLine = lines.length + 1;
    this.#redraw();
  }

  #redraw() {
    if (!this.#drawIsDue) requestAnimationFrame(() => this.#draw());
    this.#drawIsDue = true;
  }

  #draw() {
    this.#drawIsDue = false;
    const { value: text, scrollTop, scrollLeft, clientHeight, selectionStart: caret, selectionEnd } = this.area;
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
    const first = Math.min(starts.length - 1, Math.max(0, Math.floor(scrollTop / this.#lineHeight) - 1));
    const last = Math.min(starts.length, first + Math.ceil(clientHeight / this.#lineHeight) + 3);
    const [start, end] = [starts[first], starts[last] ?? text.length];

    const current = starts.findLastIndex((at) => at <= caret) + 1;
    update(
      this.#numbers,
      starts.slice(first, last).map((_, index) => {
        const number = first + index + 1;
        return h('div', number === this.#faultyLine ? 'faulty' : number === current ? 'current' : '', number);
      }),
    );
    update(this.#paint, coloured(text, this.language, start, end));

    const bracket = [caret - 1, caret].find((at) => caret === selectionEnd && partner(text, at) >= 0);
    const pair = bracket === undefined ? [] : [bracket, partner(text, bracket)].sort((one, other) => one - other);
    let done = start;
    update(
      this.#marks,
      pair
        .filter((at) => at >= start && at < end)
        .flatMap((at) => {
          const before = text.slice(done, at);
          done = at + 1;
          return [before, h('mark', {}, text[at])];
        }),
    );

    const top = first * this.#lineHeight - scrollTop;
    this.#numbers.style.translate = `0 ${top}px`;
    this.#paint.style.translate = this.#marks.style.translate = `${-scrollLeft}px ${top}px`;
  }

  /**
   * Replaces a range as typing would, and then selects from `start` to `end`.
   * @type {(from: number, to: number, text: string, start?: number, end?: number) => void}
   */
  #edit(from, to, text, start = from + text.length, end = start) {
    if (this.area.readOnly) return;
    this.area.focus();
    if (this.text.slice(from, to) !== text) {
      this.area.setSelectionRange(from, to);
      // No newer call adds to the browser's undo history. Chromium's `insertText` lays the whole text out anew for
      // each line, which takes minutes for 2,000; other browsers have no `insertHTML` in a textarea.
      const asMarkup = () =>
        document.execCommand('insertHTML', false, text.replaceAll('&', '&amp;').replaceAll('<', '&lt;'));
      const isLong = text.split('\n').length > 3 && 'chrome' in window;
      if (!isLong || !asMarkup()) document.execCommand(text ? 'insertText' : 'delete', false, text);
    }
    this.area.setSelectionRange(start, end);
  }

  /** The selection, and its line's text before and after it. */
  #place() {
    const { value: text, selectionStart: from, selectionEnd: to } = this.area;
    const [start, end] = [text.slice(0, from).lastIndexOf('\n') + 1, `${text}\n`.indexOf('\n', to)];
    return { from, to, before: text.slice(start, from), after: text.slice(to, end) };
  }

  /** One step of indentation: a tab in a file that uses them. */
  get #step() {
    return /^\t/m.test(this.text) ? '\t' : '    ';
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // While an input method is at work, the keys are its own.
    if (event.isComposing || event.keyCode === 229 || event.key === 'Shift') return;
    const [leaves, command] = [this.#tabLeaves || this.area.readOnly, event.ctrlKey || event.metaKey];
    this.#tabLeaves = event.key === 'Escape';
    if (command && event.key === '/') this.#comment();
    else if (command || event.altKey) return;
    else if (event.key === 'Tab' && !leaves) this.#tab(event.shiftKey);
    else if (event.key === 'Enter') this.#newLine();
    else if (event.key !== 'Backspace' || !this.#erase()) return;
    event.preventDefault();
  }

  /** Changes every line that the selection touches. @param {(lines: string[]) => string[]} change */
  #changeLines(change) {
    const { from, to, before, after } = this.#place();
    const [start, end] = [from - before.length, to > from && this.text[to - 1] === '\n' ? to - 1 : to + after.length];
    const old = this.text.slice(start, end);
    const text = change(old.split('\n')).join('\n');
    if (from === to) this.#edit(start, end, text, Math.max(start, from + text.length - old.length));
    else this.#edit(start, end, text, start, start + text.length);
  }

  /** @param {boolean} back */
  #tab(back) {
    const [{ from, to, before }, step] = [this.#place(), this.#step];
    if (back) this.#changeLines((lines) => lines.map((line) => line.replace(/^(\t| {1,4})/, '')));
    else if (from < to) this.#changeLines((lines) => lines.map((line) => line && step + line));
    else this.#edit(from, to, step.slice(before.length % step.length));
  }

  #comment() {
    const mark = this.language === 'python' ? '#' : '//';
    this.#changeLines((lines) => {
      const written = lines.filter((line) => line.trim());
      if (written.length === 0) return lines.map((line) => `${line}${mark} `);
      if (written.every((line) => line.trimStart().startsWith(mark))) {
        return lines.map((line) => line.replace(new RegExp(`${mark} ?`), ''));
      }
      const depth = Math.min(...written.map((line) => indentOf(line).length));
      return lines.map((line) => (line.trim() ? `${line.slice(0, depth)}${mark} ${line.slice(depth)}` : line));
    });
  }

  #newLine() {
    const { from, to, before, after } = this.#place();
    const [indent, last] = [indentOf(before), before.trimEnd().slice(-1) || ' '];
    const opens = OPENERS.includes(last) || (last === ':' && this.language === 'python');
    const text = `\n${indent}${opens ? this.#step : ''}`;
    this.#edit(
      from,
      to,
      opens && PAIRS[last] && after[0] === PAIRS[last] ? `${text}\n${indent}` : text,
      from + text.length,
    );
    // Only typing scrolls by itself.
    const top = (this.text.slice(0, from).split('\n').length + 2) * this.#lineHeight - this.area.clientHeight;
    this.area.scrollTo(0, Math.max(top, this.area.scrollTop));
  }

  /** Takes an empty pair, or a step of indentation, and says whether it did. */
  #erase() {
    const { from, to, before, after } = this.#place();
    if (from < to) return false;
    if (after && PAIRS[before.slice(-1)] === after[0]) this.#edit(from - 1, to + 1, '');
    else if (/^ +$/.test(before)) this.#edit(from - ((before.length - 1) % 4) - 1, to, '');
    else return false;
    return true;
  }

  /** Brackets and quotes come in pairs. @param {InputEvent} event */
  #type(event) {
    const typed = event.data ?? '';
    if (event.inputType !== 'insertText' || event.isComposing || typed.length !== 1) return;
    const { from, to, before, after } = this.#place();
    const [closer, isQuote] = [PAIRS[typed], PAIRS[typed] === typed];
    const isLone = isQuote && (/[\w\\"']$/.test(before) || (typed === "'" && this.language === 'rust'));
    if (from === to && after[0] === typed && (isQuote || CLOSERS.includes(typed))) {
      this.area.setSelectionRange(to + 1, to + 1);
    } else if (closer && (from < to || (!isLone && /^($|[\s)\]},;:])/.test(after)))) {
      this.#edit(from, to, typed + this.text.slice(from, to) + closer, from + 1, to + 1);
    } else if (typed === '}' && /^\s+$/.test(before)) {
      this.#edit(from - before.length, to, `${before.replace(/(\t| {1,4})$/, '')}}`);
    } else return;
    event.preventDefault();
  }
}
