// Colours for source code, from one pattern a language.

import { h } from './dom.js';

const C = `break case char const continue default do double else enum extern float for goto if inline int long return
  short signed sizeof static struct switch typedef union unsigned void volatile while bool true false NULL`;
const BLOCK_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const QUOTED = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/;

/** @type {(words: string, comment: RegExp, ...strings: RegExp[]) => {words: Set<string>, pattern: RegExp}} */
function grammar(words, comment, ...strings) {
  const string = strings.map((pattern) => pattern.source).join('|');
  const pattern = new RegExp(`(${comment.source})|(${string})|(\\d[\\w.]*)|(#?[A-Za-z_$][\\w$]*)`, 'g');
  return { words: new Set(words.split(/\s+/)), pattern };
}

/** @type {Record<string, ReturnType<typeof grammar> | undefined>} */
const GRAMMARS = {
  python: grammar(
    `and as assert async await break class continue def del elif else except False finally for from global
    if import in is lambda None nonlocal not or pass raise return self True try while with yield`,
    /#.*/,
    /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/,
    QUOTED,
  ),
  java: grammar(
    `abstract assert boolean break byte case catch char class continue default do double else enum extends
    false final finally float for if implements import instanceof int interface long new null package private protected
    public return short static super switch this throw throws true try var void while`,
    BLOCK_COMMENT,
    QUOTED,
  ),
  c: grammar(C, BLOCK_COMMENT, QUOTED),
  cpp: grammar(
    `${C} auto catch class constexpr delete friend namespace new nullptr operator private protected public
    template this throw try typename using virtual`,
    BLOCK_COMMENT,
    QUOTED,
  ),
  js: grammar(
    `async await break case catch class const continue default delete do else export extends false finally for
    function if import in instanceof let new null of return static super switch this throw true try typeof undefined var
    void while yield`,
    BLOCK_COMMENT,
    /`(?:\\[^]|[^`\\])*`?/,
    QUOTED,
  ),
  go: grammar(
    `bool break byte case chan const continue default defer else false float64 for func go goto if import int
    int64 interface map nil package range return rune select string struct switch true type var`,
    BLOCK_COMMENT,
    /`[^`]*`?/,
    QUOTED,
  ),
  rust: grammar(
    `as bool break char const continue crate dyn else enum f64 false fn for i32 i64 if impl in let loop match
    mod move mut pub ref return self Self static str struct trait true type u8 u32 u64 use usize where while`,
    BLOCK_COMMENT,
    /"(?:\\[^]|[^"\\])*"?|'(?:\\.[^'\n]*|[^'\\\n])'/,
  ),
};

/** The text before the part that was coloured last, up to a place outside any token. Typing seldom changes it. */
let known = { language: '', head: '' };

/**
 * The part of a text from `start` to `end`, coloured. What comes before is read too, since it may open a comment.
 * @type {(text: string, language: string, start?: number, end?: number) => (Node | string)[]}
 */
export function coloured(text, language, start = 0, end = text.length) {
  const { words, pattern } = GRAMMARS[language] ?? { words: new Set(), pattern: /$^/g };
  const parts = [];
  let [done, outside] = [start, start];
  pattern.lastIndex =
    language === known.language && text.slice(0, start).startsWith(known.head) ? known.head.length : 0;
  for (const { 0: token, 1: comment, 2: string, 3: number, index } of text.slice(0, end).matchAll(pattern)) {
    const after = index + token.length;
    if (after <= start) continue;
    outside = Math.min(outside, index);
    const kind = comment
      ? 'comment'
      : string
        ? 'string'
        : number
          ? 'number'
          : words.has(token) || token[0] === '#'
            ? 'keyword'
            : text[after] === '('
              ? 'call'
              : /^[A-Z][a-z]/.test(token)
                ? 'type'
                : '';
    if (!kind) continue;
    const from = Math.max(index, start);
    parts.push(text.slice(done, from), h('span', kind, text.slice(from, after)));
    done = after;
  }
  known = { language, head: text.slice(0, outside) };
  return [...parts, text.slice(done, end)];
}
