// Keeps the editor and its file in step, and loses neither's text.
//
// What is typed goes into the browser's storage at once, as a draft, and to the server within half a second. A draft
// is dropped once the server has it; one that is left over is recovered when its problem is next opened.

import { button, every, fill, h, reason, t } from './dom.js';
import { call } from './server.js';

/** @typedef {{path: string, version: string | null, text: string | null, bytes: string | null}} File */
/** @typedef {{path: string, base: string | null, text: string}} Draft */

const SAVE_AFTER = 400;

/** A file that is not UTF-8 comes as bytes, to be shown as well as can be. @type {(file: File) => string} */
function readable({ text, bytes }) {
  const encoding = bytes?.startsWith('fffe') ? 'utf-16le' : bytes?.startsWith('feff') ? 'utf-16be' : 'gb18030';
  const numbers = Uint8Array.from(bytes?.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return text ?? new TextDecoder(encoding).decode(numbers).replace(/\r\n?/g, '\n');
}

export class Sheet {
  /** The text that the file had at `#version`. */
  #saved = '';
  /** @type {string | null} */
  #version = null;
  /** Whether that text was typed here. */
  #isOurs = false;
  #saveIsDue = false;
  #path = '';
  #draftKey = '';
  /** Saves and looks at the file take turns. @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** The editor's text, which outlasts the editor's turning to another file. */
  #text = '';

  /**
   * @param {import('./editor.js').Editor} editor
   * @param {import('./server.js').Fields} names the problem, the language, and any exam
   * @param {{state: HTMLElement, notice: HTMLElement}} places where to say how things stand
   * @param {AbortSignal} signal that the editor has left this file
   */
  constructor(editor, names, places, signal) {
    this.editor = editor;
    this.names = names;
    this.places = places;
    this.signal = signal;
  }

  /** @param {File} file */
  async open(file) {
    const { editor, signal } = this;
    const prefix = `draft ${this.names.problem} ${this.names.language} `;
    [this.#path, this.#draftKey] = [file.path, prefix + crypto.randomUUID()];
    fill(this.places.notice);
    this.#show(file);

    editor.area.addEventListener('input', () => this.#typed(), { signal });
    // A tab that is being closed cannot wait for its turn.
    addEventListener('pagehide', () => this.#isDirty && this.#write(true).catch(() => {}), { signal });
    addEventListener(
      'beforeunload',
      (event) => {
        if (this.places.state.classList.contains('bad') && this.#isDirty) event.preventDefault();
      },
      { signal },
    );
    every(1000, signal, () => (this.#isDirty ? this.save() : this.#inTurn(() => this.#look())).catch(() => {}));

    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
      /** @type {Draft | null} */
      const draft = JSON.parse(localStorage.getItem(key) ?? 'null');
      if (!draft || signal.aborted || (this.names.exam && draft.path !== file.path)) continue;
      await this.#recover(draft).then(
        () => localStorage.removeItem(key),
        () => {},
      );
    }
  }

  /** A draft goes on from where it was, unless its file has moved on or its exam is over. @param {Draft} draft */
  async #recover({ path, base, text }) {
    if (text === this.#text) return;
    if (path === this.#path && base === this.#version && !this.#isDirty) {
      this.editor.load(text);
      return this.#typed();
    }
    const copy = await call('keep', { ...this.names, text });
    this.#say(
      t(
        `Code that was typed here and may not have been saved is kept as ${copy}`,
        `上次在这里输入的代码可能没来得及保存，已另存为 ${copy}`,
      ),
      button(t('Use it', '改用这一份'), () => this.replace(text, t('The earlier code is back.', '已换回之前的代码。'))),
    );
  }

  /** Resolves once the file holds what the editor shows. */
  save() {
    return this.#inTurn(() => (this.#isDirty || this.#version === null ? this.#write() : this.#look()));
  }

  /**
   * Puts another text into the editor. The present one can be had back, and is also kept on the disk.
   * @type {(text: string, words: string) => Promise<void>}
   */
  async replace(text, words) {
    const old = this.#text;
    if (text === old) return;
    if (this.editor.area.readOnly) return this.#offerConversion();
    await call('keep', { ...this.names, text: old }).catch(() => {});
    if (this.signal.aborted) return;
    this.editor.replace(text);
    this.#say(
      words,
      button(t('Undo', '撤销'), () => this.replace(old, t('The earlier code is back.', '已换回之前的代码。'))),
    );
  }

  get #isDirty() {
    return this.#text !== this.#saved;
  }

  /** @type {(task: () => Promise<void>) => Promise<void>} */
  #inTurn(task) {
    const done = this.#turn.then(task);
    this.#turn = done.catch(() => {});
    return done;
  }

  #typed() {
    this.#text = this.editor.text;
    this.#keepDraft();
    if (this.#saveIsDue) return;
    this.#saveIsDue = true;
    if (!this.places.state.classList.contains('bad')) this.#state(t('Saving…', '保存中…'));
    setTimeout(() => {
      this.#saveIsDue = false;
      // It may have been saved meanwhile, and then changed outside.
      this.#inTurn(async () => (this.#isDirty ? this.#write() : this.#state(t('Saved', '已保存')))).catch(() => {});
    }, SAVE_AFTER);
  }

  #keepDraft() {
    try {
      if (this.#isDirty)
        localStorage.setItem(
          this.#draftKey,
          JSON.stringify({ path: this.#path, base: this.#version, text: this.#text }),
        );
      else localStorage.removeItem(this.#draftKey);
    } catch {
      // The storage is full. The save that follows says so if it fails too.
    }
  }

  async #write(keepalive = false) {
    const text = this.#text;
    /** @type {{version: string, displaced: File | null}} */
    const { version, displaced } = await call(
      'save',
      { ...this.names, text, base: this.#version },
      { keepalive },
    ).catch((error) => {
      this.#state(
        t(
          `Not saved: ${reason(error)} Your code is kept here, and saving is tried again.`,
          `未保存：${reason(error)} 代码仍保留在本页，会自动重试。`,
        ),
        true,
      );
      throw error;
    });
    [this.#saved, this.#version, this.#isOurs] = [text, version, true];
    this.#keepDraft();
    if (!this.#isDirty) this.#state(t('Saved', '已保存'));
    if (displaced?.bytes) {
      this.#say(
        t(
          `The file is now UTF-8. The original is kept as ${displaced.path}`,
          `文件已转为 UTF-8，原文件保留在 ${displaced.path}`,
        ),
      );
    } else if (displaced) {
      this.#say(
        t(
          `The file was also changed elsewhere. Your code here is saved, and the other is kept as ${displaced.path}`,
          `这个文件在别处也被修改了。已保存本页的代码，另一份保留在 ${displaced.path}`,
        ),
        button(t('Use the other', '改用另一份'), () =>
          this.replace(readable(displaced), t('This is the other code.', '已改用另一份代码。')),
        ),
      );
    }
  }

  /** Takes over a change that was made outside. */
  async #look() {
    /** @type {File | null} */
    const file = await call('file', { ...this.names, known: this.#version });
    if (!file || file.version === this.#version) return;
    // The other editor may not have seen what was typed here.
    const old = this.#text;
    const wasOurs = this.#isOurs && file.version !== null && readable(file) !== old;
    if (wasOurs) await call('keep', { ...this.names, text: old });
    if (this.#isDirty || this.signal.aborted) return;
    if (file.version === null) {
      this.#version = null;
      return this.#state(t('The file is gone. Ctrl+S writes it again.', '文件已不存在，按 Ctrl+S 可重新写入。'), true);
    }
    if (this.editor.area.readOnly) fill(this.places.notice);
    if (wasOurs) {
      this.#say(
        t('The file was changed elsewhere, and is shown as it is now.', '文件在别处被修改了，这里已同步。'),
        button(t('Bring mine back', '换回本页的代码'), () =>
          this.replace(old, t('The earlier code is back.', '已换回之前的代码。')),
        ),
      );
    }
    this.#show(file);
  }

  /** @param {File} file */
  #show(file) {
    this.editor.load(readable(file));
    this.#text = this.#saved = this.editor.text;
    [this.#version, this.#isOurs] = [file.version, false];
    this.editor.area.readOnly = file.bytes !== null;
    this.#state(
      file.bytes !== null
        ? t('Read-only', '只读')
        : file.version
          ? t('Saved', '已保存')
          : t('Not saved yet', '尚未保存'),
    );
    if (file.bytes !== null) this.#offerConversion();
  }

  #offerConversion() {
    fill(
      this.places.notice,
      h(
        'div',
        'notice',
        h(
          'span',
          {},
          t(
            'This file is not UTF-8 (probably GBK or UTF-16), so it is only shown. Converting keeps a copy of the original.',
            '这个文件不是 UTF-8 编码（多半是 GBK 或 UTF-16），所以只能查看。转换时会保留一份原文件。',
          ),
        ),
        button(t('Convert to UTF-8', '转为 UTF-8'), () =>
          this.#inTurn(async () => {
            await this.#write();
            this.editor.area.readOnly = false;
          }).catch(() => {}),
        ),
      ),
    );
  }

  /** @type {(words: string, isBad?: boolean) => void} */
  #state(words, isBad = false) {
    if (this.signal.aborted) return;
    this.places.state.textContent = words;
    this.places.state.classList.toggle('bad', isBad);
  }

  /** @type {(words: string, action?: HTMLElement) => void} */
  #say(words, action) {
    if (this.signal.aborted) return;
    const close = button(t('Close', '知道了'), () => fill(this.places.notice), 'quiet');
    fill(this.places.notice, h('div', 'notice', h('span', {}, words), action, close));
  }
}
