// The Markdown that statements, editorials and primers use. It builds elements, so no markup in a text takes effect.

import { coloured } from './colours.js';
import { button, h, link, t } from './dom.js';

const INLINE =
  /(`+)(.+?)\1|\*\*(.+?)\*\*|(?<![\w*])\*([^\s*][^*]*?)\*(?![\w*])|\[([^[\]]+)\]\(([^\s)]+)\)|<(https?:[^\s>]+)>|\\([^\w\s])/g;
const ITEM = /^([-*]|\d+\.) +/;
const BLOCK = /^(```|#+ |\||> |[-*] |\d+\. |\s*$)/;

/**
 * A link to another site, or to the room's view of one of the project's pages.
 * @type {(target: string, label: (Node | string)[]) => Node}
 */
function anchor(target, label) {
  if (/^https?:\/\//.test(target)) return h('a', { href: target, target: '_blank', rel: 'noopener noreferrer' }, label);
  const problem = /^\.\.\/(\w+)\/README/.exec(target)?.[1];
  const primer = /^(?:\.\.\/primers\/)?([a-z][\w-]*)(\.zh)?\.md$/.exec(target)?.[1];
  if (problem) return link(`/problem/${problem}`, label);
  return primer ? link(`/primer/${primer}`, label) : h('span', {}, label);
}

/** @type {(text: string) => (Node | string)[]} */
export function inline(text) {
  const parts = [];
  let done = 0;
  for (const match of text.matchAll(INLINE)) {
    const [whole, , code, strong, emphasis, label, target, address, escaped] = match;
    parts.push(text.slice(done, match.index));
    if (code) parts.push(h('code', {}, code));
    else if (strong) parts.push(h('strong', {}, inline(strong)));
    else if (emphasis) parts.push(h('em', {}, inline(emphasis)));
    else if (label) parts.push(anchor(target, inline(label)));
    else parts.push(address ? anchor(address, [address]) : escaped);
    done = match.index + whole.length;
  }
  return [...parts, text.slice(done)];
}

/** A line break between Chinese characters is no blank. @type {(lines: string[]) => (Node | string)[]} */
const flowed = (lines) =>
  inline(
    lines
      .map((line) => line.trim())
      .join('\n')
      .replace(/(?<=[\u2e80-\uffef])\n/g, '')
      .replaceAll('\n', ' '),
  );

/** @type {(text: string, language: string) => HTMLElement} */
export function listing(text, language) {
  /** @type {Record<string, string | undefined>} */
  const labels = {
    input: t('Input', '输入'),
    output: t('Output', '输出'),
    python: 'Python',
    java: 'Java',
    cpp: 'C++',
    js: 'JavaScript',
  };
  const copy = button(
    t('Copy', '复制'),
    async () => {
      await navigator.clipboard.writeText(text);
      copy.textContent = t('Copied', '已复制');
      setTimeout(() => (copy.textContent = t('Copy', '复制')), 1500);
    },
    'quiet',
  );
  const caption = language && language !== 'text' && h('figcaption', {}, labels[language] ?? language, copy);
  return h('figure', 'listing', caption, h('pre', {}, coloured(text, language)));
}

/** @type {(rows: string[]) => HTMLElement} */
function table([head, , ...body]) {
  /** @type {(tag: 'th' | 'td', line: string) => HTMLElement} */
  const row = (tag, line) =>
    h(
      'tr',
      {},
      line
        .trim()
        .replace(/^\||\|$/g, '')
        .split(/(?<!\\)\|/)
        .map((cell) => h(tag, {}, inline(cell.trim().replaceAll('\\|', '|')))),
    );
  return h(
    'div',
    'wide',
    h(
      'table',
      {},
      h('thead', {}, row('th', head)),
      h(
        'tbody',
        {},
        body.map((line) => row('td', line)),
      ),
    ),
  );
}

/** @type {(lines: string[]) => HTMLElement[]} */
function blocks(lines) {
  /** @type {(belongs: (line: string) => boolean) => string[]} */
  const take = (belongs) => {
    const end = lines.findIndex((line) => !belongs(line));
    return lines.splice(0, end < 0 ? lines.length : end);
  };
  /** @type {HTMLElement[]} */
  const made = [];
  for (let line; (line = lines.shift()) !== undefined;) {
    const [heading, item] = [/^(#+) (.*)/.exec(line), ITEM.exec(line)];
    if (line.startsWith('```')) {
      const figure = listing(take((next) => !next.startsWith('```')).join('\n'), line.slice(3).trim());
      // A page may name the language above the code, which the caption does here.
      if (made.length && made.at(-1)?.textContent === figure.querySelector('figcaption')?.firstChild?.textContent)
        made.pop();
      made.push(figure);
      lines.shift();
    } else if (heading) {
      made.push(h(heading[1] === '#' ? 'h1' : heading[1] === '##' ? 'h2' : 'h3', {}, inline(heading[2])));
    } else if (line.startsWith('|')) {
      made.push(table([line, ...take((next) => next.startsWith('|'))]));
    } else if (line.startsWith('> ')) {
      made.push(
        h('blockquote', {}, blocks([line, ...take((next) => next.startsWith('>'))].map((next) => next.slice(2)))),
      );
    } else if (item) {
      const tag = item[1].endsWith('.') ? 'ol' : 'ul';
      if (made.at(-1)?.localName !== tag) made.push(h(tag, { start: parseInt(item[1]) || undefined }));
      const rest = take((next) => /^( |$)/.test(next)).map((next) =>
        next.replace(new RegExp(`^ {1,${item[0].length}}`), ''),
      );
      made.at(-1)?.append(h('li', {}, blocks([line.slice(item[0].length), ...rest])));
    } else if (line.trim()) {
      made.push(h('p', {}, flowed([line, ...take((next) => !BLOCK.test(next))])));
    }
  }
  return made;
}

/** @type {(text: string) => HTMLElement} */
export const markdown = (text) => h('article', 'prose', blocks(text.replace(/<!--[^]*?-->/g, '').split('\n')));
