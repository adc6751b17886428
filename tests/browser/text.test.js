// The ways to lose text, none of which may.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { code, eventually, follow, press, roomTest, sees } from './room.js';

const [FILE, KEPT, VIEW] = ['code/od_pipeline.py', 'code/.kept/od_pipeline.py', '/problem/od_pipeline'];
const shows = (page, text) => eventually(() => code(page).inputValue(), text);

roomTest('a change made outside shows up, and what was typed before it is kept', async (room) => {
  const page = await room.visit(VIEW);
  await code(page).fill('typed');
  await code(page).press('Control+s');
  await eventually(() => room.read(FILE), 'typed');
  room.write(FILE, 'outside');
  await shows(page, 'outside');
  assert.equal(room.read(KEPT), 'typed');
  await press(page, 'Bring mine back');
  await eventually(() => room.read(FILE), 'typed');
});

roomTest('two tabs change one file', async (room) => {
  const [one, other] = [await room.visit(VIEW), await room.visit(VIEW)];
  await other.route('**/api/file', (route) => route.fulfill({ body: '{"result":null}\n' }));
  await code(one).fill('one');
  await eventually(() => room.read(FILE), 'one');
  await code(other).fill('other');
  await sees(other, 'also changed elsewhere');
  assert.deepEqual([room.read(FILE), room.read(KEPT)], ['other', 'one']);
  await shows(one, 'other');
  await press(other, 'Use the other');
  await eventually(() => room.read(FILE), 'one');
  assert.equal(room.read('code/.kept/od_pipeline_2.py'), 'other');
});

roomTest('leaving at once, for another language, another view or for good', async (room) => {
  const page = await room.visit(VIEW);
  await code(page).fill('python');
  await page.getByLabel('Language').selectOption('c');
  await sees(page, 'od_pipeline.c ');
  await code(page).fill('c');
  await follow(page, 'Problems');
  await eventually(() => `${room.read(FILE)} ${room.read('code/od_pipeline.c')}`, 'python c');
  await page.goBack();
  await code(page).fill('last words');
  await page.close({ runBeforeUnload: true });
  await shows(await room.visit(VIEW), 'last words');
  await eventually(() => room.read('code/od_pipeline.c'), 'last words');
});

roomTest('a killed server: the tab says what to do, and carries on after a restart', async (room) => {
  const page = await room.visit(VIEW);
  await room.kill();
  await code(page).fill('typed meanwhile');
  await sees(page, 'The room is closed');
  await sees(page, 'Not saved');
  await room.start();
  await sees(page, 'needs the room’s key');
  await room.visit();
  await eventually(() => room.read(FILE), 'typed meanwhile');
  await page.locator('.outage').waitFor({ state: 'hidden' });
});

roomTest('a killed server and a closed tab; then the same while the file changes too', async (room) => {
  async function crash(page, text, meanwhile) {
    await room.kill();
    await code(page).fill(text);
    await page.close();
    meanwhile();
    await room.start();
    return room.visit(VIEW);
  }
  const second = await crash(await room.visit(VIEW), 'first draft', () => {});
  await eventually(() => room.read(FILE), 'first draft');
  const third = await crash(second, 'second draft', () => room.write(FILE, 'outside'));
  assert.deepEqual([room.read(FILE), room.read(KEPT)], ['outside', 'second draft']);
  await press(third, 'Use it');
  await shows(third, 'second draft');
});

roomTest('a save that fails says so, runs nothing, and is tried again', async (room) => {
  const page = await room.visit(VIEW);
  fs.chmodSync(room.path(FILE), 0o444);
  await code(page).fill('precious');
  await sees(page, /Not saved: .*read-only/);
  await press(page, 'Submit');
  await page.getByRole('alert').getByText('read-only').waitFor();
  fs.chmodSync(room.path(FILE), 0o644);
  await eventually(() => room.read(FILE), 'precious');
});

roomTest('a file in GBK is shown, and converted only when asked', async (room) => {
  const bytes = Buffer.from('2320d6d0cec40d0a', 'hex');
  room.write(FILE, bytes);
  const page = await room.visit(VIEW);
  await code(page).pressSequentially('x(\n');
  await shows(page, '# 中文\n');
  assert.deepEqual(fs.readFileSync(room.path(FILE)), bytes);
  await press(page, 'Convert to UTF-8');
  await eventually(() => room.read(FILE), '# 中文\r\n');
  assert.deepEqual(fs.readFileSync(room.path(KEPT)), bytes);
});

roomTest('a link with a wrong key does not lock the tabs out', async (room) => {
  const page = await room.visit();
  await page.goto(`${room.origin}/problems#key=wrong`);
  await sees(page, 'Techniques');
  assert.equal(page.url(), `${room.origin}/problems`);
});
