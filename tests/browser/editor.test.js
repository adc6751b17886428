// The editor's keys, its colours, and an input method.

import assert from 'node:assert/strict';
import { code, eventually, press, roomTest } from './room.js';

const text = (page) => code(page).inputValue();

async function emptyEditor(room, file = 'od_pipeline.py') {
  room.write(`code/${file}`, '');
  const page = await room.visit('/problem/od_pipeline');
  await code(page).focus();
  return page;
}

roomTest('indenting, pairs, comments and undo', async (room) => {
  const page = await emptyEditor(room);
  await page.keyboard.type('if f(a["k"]):\nx = 1\ny = (');
  await page.keyboard.press('Backspace');
  const typed = 'if f(a["k"]):\n    x = 1\n    y = ';
  assert.equal(await text(page), typed);
  await page.keyboard.press('Shift+ArrowUp');
  for (const [key, expected] of [
    ['Tab', 'if f(a["k"]):\n        x = 1\n        y = '],
    ['Shift+Tab', typed],
    ['Control+/', 'if f(a["k"]):\n    # x = 1\n    # y = '],
    ['Control+/', typed],
    ['Control+z', 'if f(a["k"]):\n    # x = 1\n    # y = '],
    ['Control+z', typed],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await text(page), expected, key);
  }
  await eventually(() => page.locator('.paint .keyword').textContent(), 'if');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.role), 'separator');
});

roomTest('braces open a block', async (room) => {
  const page = await emptyEditor(room, 'od_pipeline.cpp');
  await page.keyboard.type('int main() {\nreturn 0;');
  assert.equal(await text(page), 'int main() {\n    return 0;\n}');
});

roomTest('a reset can be undone', async (room) => {
  const page = await emptyEditor(room);
  await page.keyboard.type('mine = 1');
  await press(page, 'Reset');
  await eventually(async () => (await text(page)).includes('od_pipeline'), true);
  await page.keyboard.press('Control+z');
  assert.equal(await text(page), 'mine = 1');
  assert.equal(room.read('code/.kept/od_pipeline.py'), 'mine = 1');
});

roomTest('an input method keeps its keys, and what it composes is seen', async (room) => {
  const page = await emptyEditor(room);
  const devtools = await room.context.newCDPSession(page);
  await page.keyboard.type('# ');
  await devtools.send('Input.imeSetComposition', { text: "ni'hao", selectionStart: 6, selectionEnd: 6 });
  await eventually(() => page.locator('.paint').textContent(), "# ni'hao");
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await devtools.send('Input.insertText', { text: '你好' });
  await eventually(() => room.read('code/od_pipeline.py'), '# 你好');
});

roomTest('of 2,000 lines only those in view are drawn, in the right colour, and all can be indented', async (room) => {
  room.write('code/od_pipeline.py', `"""\n${'if x <b> &amp; y: pass\n'.repeat(1998)}"""`);
  const page = await room.visit('/problem/od_pipeline');
  await code(page).press('Control+End');
  await eventually(() => page.locator('.numbers > :last-child').textContent(), '2000');
  assert.ok((await page.locator('.numbers > *').count()) < 60);
  assert.equal(await page.locator('.paint .string').textContent(), await page.locator('.paint').textContent());

  const before = await text(page);
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Tab');
  assert.equal(await text(page), before.replace(/^/gm, '    '));
  await page.keyboard.press('Control+z');
  assert.equal(await text(page), before);
});

roomTest('the divider and the size of the letters stay as they were set', async (room) => {
  const page = await room.visit('/problem/od_pipeline');
  await page.getByRole('separator').first().hover();
  await page.mouse.down();
  await page.mouse.move(400, 300);
  await page.mouse.up();
  await press(page, 'Larger letters');
  await page.reload();
  assert.equal(Math.round((await page.getByRole('separator').first().boundingBox()).x), 396);
  assert.equal(await code(page).evaluate((area) => getComputedStyle(area).fontSize), '15px');
});
