// Calls to the room's server. A reply is lines of JSON: any events, and then the result or an error.

import { fill, h, locale, t } from './dom.js';

/** @typedef {Record<string, string | number | boolean | null | undefined>} Fields */
/** @typedef {{signal?: AbortSignal, onEvent?: (event: any) => void, key?: string, keepalive?: boolean}} Options */

export const outage = h('div', { class: 'outage', role: 'alert' });

/** The server is gone, or does not know this tab. */
export class Unreachable extends Error {}

/** @type {(words: string, options: Options) => Unreachable} */
function unreachable(words, options) {
  if (!options.key && outage.textContent !== words) fill(outage, words);
  return new Unreachable(t('The room cannot be reached.', '连接不上练习室。'));
}

/** Takes the secret out of the address. Once the server has accepted it, every tab of this room uses it. */
export async function enter() {
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return;
  history.replaceState(null, '', location.pathname + location.search);
  await call('pulse', {}, { key }).then(
    () => localStorage.setItem('key', key),
    () => {},
  );
}

/** @type {(name: string, fields?: Fields, options?: Options) => Promise<any>} */
export async function call(name, fields = {}, options = {}) {
  const given = Object.entries(/** @type {Fields} */ ({ locale, ...fields })).filter(
    ([, value]) => (value ?? false) !== false,
  );
  const gone = () =>
    options.signal?.aborted
      ? options.signal.reason
      : unreachable(
          t(
            'The room is closed. Start practice again (double-click it, or run “practice open”), and this page will carry on. Your code is kept.',
            '练习室已关闭。请重新启动 practice（双击它，或运行 practice open），本页会自动恢复，代码不会丢失。',
          ),
          options,
        );
  const response = await fetch(`/api/${name}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${options.key ?? localStorage.getItem('key')}` },
    body: new URLSearchParams(given.map(([field, value]) => [field, String(value)])),
    signal: options.signal,
    keepalive: options.keepalive,
  }).catch(() => Promise.reject(gone()));
  if (response.status === 401) {
    throw unreachable(
      t(
        'This page needs the room’s key, which is new at each start. Open the whole address that practice’s window shows, or start practice once more.',
        '本页需要练习室的密钥（每次启动都会更换）。请打开 practice 窗口里显示的完整地址，或者再启动一次 practice。',
      ),
      options,
    );
  }
  if (response.status === 413)
    throw new Error(t('That is too much to send: the limit is 4 MiB.', '内容太大，一次最多发送 4 MiB。'));
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.statusText}`);
  fill(outage);

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; ;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) throw gone();
    const lines = (rest + value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines.map((text) => JSON.parse(text))) {
      if ('error' in line) throw new Error(line.error);
      if ('result' in line) return line.result;
      options.onEvent?.(line.event);
    }
  }
}
