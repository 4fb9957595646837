import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { api, eventually, origin } from './support/harness.js';
import { startFirefox, startWebKit } from './support/other-browsers.js';
import { cellSelector, OPENED, readBoard, SMALL_FIELD } from './support/playing.js';

const RIGHT_BUTTON = 2;

describe('other browsers', () => {
  for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKitGTK: startWebKit })) {
    it(`${name} wins Minesweeper, and plays tic-tac-toe with live events`, async (test) => {
      const browser = await start(test);
      const seesBoard = (rows) => eventually(() => browser.evaluate(readBoard), rows);
      const seesHeadline = (text) =>
        eventually(() => browser.evaluate(() => document.querySelector('h1')?.textContent), text);
      const click = (row, col, button) => browser.click(cellSelector(row, col), button);

      await browser.goto(origin);
      await seesHeadline('Pick any tile');
      const token = await browser.evaluate(() => JSON.parse(localStorage['gridplay.token']));
      const field = await api('POST', '/minesweeper/games', { body: { layout: SMALL_FIELD }, token });
      await browser.goto(`${origin}/#/minesweeper`);
      await seesBoard(field.board);
      const { width, height } = await browser.evaluate(
        (cell) => document.querySelector(cell).getBoundingClientRect().toJSON(),
        cellSelector(0, 0),
      );
      assert.deepEqual([width, height], [58, 58], 'the styles size the tiles');
      await click(0, 4);
      await seesBoard(OPENED);
      for (const [row, col] of [
        [4, 3],
        [4, 1],
        [3, 0],
        [1, 0],
      ])
        await click(row, col);
      await seesHeadline('Cleared!');

      const host = await api('POST', '/tictactoe/games', { body: { opponent: 'remote', playAs: 'O' } });
      await browser.goto(`${origin}/#/tictactoe/${host.id}/join/${host.invite}`);
      await seesHeadline('Your turn');
      await click(1, 1);
      await eventually(async () => (await api('GET', `/tictactoe/games/${host.id}`)).turn, 'O');
      await api('POST', `/tictactoe/games/${host.id}/move`, { body: { row: 0, col: 0 }, token: host.token });
      await seesBoard(['O..', '.X.', '...']);

      // Last, because WebKit's driver never lets go of the right button.
      await browser.goto(`${origin}/#/minesweeper`);
      await seesBoard(field.board);
      await click(0, 0, RIGHT_BUTTON);
      await seesBoard(field.board.with(0, 'F....'));
    });
  }

  it('Firefox plays with cookies and storage blocked', async (test) => {
    const browser = await startFirefox(test, 'user_pref("network.cookie.cookieBehavior", 2);');
    const text = (selector) => browser.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
    await browser.goto(`${origin}/#/tictactoe`);
    await eventually(() => text('h1'), 'Your turn');
    await browser.click(cellSelector(1, 1));
    await eventually(() => text('.position'), '1 / 1');
    assert.match(await text('#warning'), /blocks storage/);
  });
});
