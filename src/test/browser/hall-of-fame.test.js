import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { api, eventually } from './support/harness.js';
import {
  board,
  button,
  clickQuickly,
  confirm,
  holdRequests,
  savedGame,
  sees,
  seesBoard,
  seesHeadline,
  toNextGame,
  visitorAt,
} from './support/playing.js';

/** Clears a no-guess board by clicking the cells that the analysis proves safe. */
async function winRankedGame(options) {
  const page = await visitorAt('/', options);
  await page.getByRole('switch', { name: 'No guessing' }).check();
  await toNextGame(page, () => page.getByRole('button', { name: 'Beginner' }).click());
  for (let next = { row: 4, col: 4 }; ;) {
    const { version } = await savedGame(page);
    await clickQuickly(page, [next.row, next.col]);
    await sees(page, '.position', `${version + 1} / ${version + 1}`);
    const game = await savedGame(page);
    // Once in a while the first click wins, which does not rank.
    if (game.finishedAt) return game.ranked ? page : winRankedGame(options);
    [next] = (await api('POST', '/minesweeper/analysis', { body: { board: game.board, mines: 10 } })).safeCells;
  }
}

async function enterName(page, name) {
  await page.getByLabel('Your name').fill(name);
  await confirm(page, 'Enter the hall of fame');
}

describe('the hall of fame', () => {
  it('takes a Chinese name, and replays the win for a stranger', async () => {
    const winner = await winRankedGame();
    await seesHeadline(winner, 'Cleared!');
    await confirm(winner, 'Close');
    await button(winner, 'Enter your time').click();
    await enterName(winner, '扫雷高手');
    await sees(winner, '.entry[aria-current="true"] bdi', '扫雷高手');

    const stranger = await visitorAt('/');
    await stranger.getByLabel('Leaderboard').selectOption({ label: 'Beginner, no guessing' });
    const release = await holdRequests(stranger, /version=1$/);
    await stranger.getByRole('link', { name: '扫雷高手' }).click();
    await seesHeadline(stranger, 'Replay');
    await seesBoard(stranger, Array(9).fill('.........'));
    release();
    await seesHeadline(stranger, 'Cleared!');
    await seesBoard(stranger, await board(winner));
    assert.equal(await button(stranger, 'Restart').count(), 0);

    await holdRequests(stranger, /version=1$/);
    await stranger.getByRole('link', { name: '扫雷高手' }).click();
    await seesHeadline(stranger, 'Replay');
  });

  it('shows a name that is HTML as text, after refusing a blank one', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const page = await winRankedGame({ expectedErrors: /status of 400.*\/score/ });
    await enterName(page, '   ');
    await sees(page, 'dialog .refusal', /name/);
    await enterName(page, name);
    await sees(page, '.entry[aria-current="true"] bdi', name);
    assert.equal(await page.locator('main img').count(), 0);
    await eventually(() => page.getByRole('dialog').count(), 0);
  });
});
