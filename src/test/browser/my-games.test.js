import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { api, eventually } from './support/harness.js';
import {
  button,
  confirm,
  cell,
  isInSight,
  sees,
  seesHeadline,
  tokenOf,
  toNextGame,
  visitorAt,
} from './support/playing.js';

/** A player's list, where every third game is unfinished. The widths of the boards count up from 10. */
async function listOf(length) {
  const page = await visitorAt('/#/games');
  const token = await tokenOf(page);
  for (let index = 0; index < length; index++) {
    const { id } = await api('POST', '/minesweeper/games', { body: { rows: 5, cols: 10 + index, mines: 5 }, token });
    if (index % 3 > 0) await api('POST', `/minesweeper/games/${id}/resign`, { token });
  }
  await page.reload();
  return page;
}

const widths = async (page) => (await page.locator('.entry b').allTextContents()).map((name) => parseInt(name));

describe('my games', () => {
  it('filters the unfinished ones, and deletes one after asking', async () => {
    const page = await listOf(4);
    await page.getByRole('radio', { name: 'Unfinished' }).check();
    await eventually(() => widths(page), [13, 10]);
    await button(page, 'Delete 13 × 5, 5 mines').click();
    await confirm(page, 'Delete');
    await eventually(() => widths(page), [10]);
    assert.equal(await page.evaluate(() => document.activeElement.className), 'entries');
    await page.getByRole('radio', { name: 'All games' }).check();
    await eventually(() => widths(page), [12, 11, 10]);
  });

  it("shows a game that a restart ended as nobody's win", async () => {
    const page = await visitorAt('/#/tictactoe');
    await cell(page, 0, 0).click();
    await sees(page, '.position', '1 / 1');
    await toNextGame(page, () => button(page, 'Restart').click());
    await page.getByRole('link', { name: 'My games' }).click();
    await eventually(() => page.locator('.tag').allTextContents(), ['Your turn', 'Restarted']);
  });

  it('keeps its place on Back', async () => {
    const page = await listOf(20);
    await button(page, 'Show more').click();
    const oldest = page.getByRole('link', { name: '10 × 5' });
    await oldest.click();
    await seesHeadline(page, 'Pick any tile');
    await page.goBack();
    await eventually(() => isInSight(oldest), true);
  });
});
