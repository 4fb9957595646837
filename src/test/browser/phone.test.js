import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually } from './support/harness.js';
import {
  button,
  cell,
  centreOf,
  finger,
  isInSight,
  OPENED,
  openedField,
  PHONE,
  savedGame,
  seesBoard,
  SMALL_FIELD,
  visitorPlaying,
} from './support/playing.js';

async function longPress(page, row, col) {
  const touch = await finger(page);
  await touch('touchStart', await centreOf(cell(page, row, col)));
  await page.locator('.held').waitFor();
  await touch('touchEnd');
}

describe('on a phone', () => {
  it('flags by long press or in flag mode, and opens by a tap', async () => {
    const page = await visitorPlaying('minesweeper', { layout: SMALL_FIELD }, PHONE);
    // The second press leaves a question mark on a mine, which a stray tap at its end would set off.
    await longPress(page, 0, 0);
    await longPress(page, 0, 0);
    await cell(page, 0, 1).tap();
    await button(page, 'Flag mode').tap();
    await cell(page, 4, 4).tap();
    await eventually(async () => (await savedGame(page)).board, ['?1...', '.....', '.....', '.....', '....F']);
  });

  it('chords on a slow tap, and sets no flag for a scroll that starts slowly', async () => {
    const page = await openedField(PHONE);
    const touch = await finger(page);
    const { x, y } = await centreOf(cell(page, 2, 0));
    await touch('touchStart', { x, y });
    await page.locator('.held').waitFor();
    for (const distance of [10, 30, 60]) await touch('touchMove', { x, y: y + distance });
    await touch('touchEnd');
    await longPress(page, 4, 4);
    await longPress(page, 3, 4);
    await seesBoard(page, OPENED.with(4, '...2F'));
  });

  it('scrolls a wide board, not the page, and keeps Flag mode in sight', async () => {
    const page = await visitorPlaying(
      'minesweeper',
      { preset: 'expert' },
      { ...PHONE, viewport: { width: 320, height: 568 } },
    );
    assert.ok(await isInSight(button(page, 'Flag mode')));
    await cell(page, 15, 29).tap();
    await eventually(async () => (await savedGame(page)).board[15][29], '0');
    assert.ok(await isInSight(button(page, 'Flag mode')));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
});
