import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { api, eventually } from './support/harness.js';
import {
  board,
  button,
  cell,
  clearByLogic,
  gamePath,
  tokenOf,
  confirm,
  holdRequests,
  savedGame,
  sees,
  seesBoard,
  seesHeadline,
  toNextGame,
  visitorAt,
  visitorWith,
} from './support/playing.js';

/** 100 ms for each 3BV of any beginner board. */
const HUMAN_TIME_MS = 5400;

/** Clears a no-guess board, slowly enough for a person. */
async function winRankedGame(options) {
  const page = await visitorAt('/', options);
  await page.getByRole('switch', { name: 'No guessing' }).check();
  await toNextGame(page, () => page.getByRole('button', { name: 'Beginner' }).click());
  await cell(page, 4, 4).click();
  await sees(page, '.position', '1 / 1');
  // Once in a while the first click wins, which does not rank.
  if ((await savedGame(page)).finishedAt) return winRankedGame(options);
  await pause(HUMAN_TIME_MS);
  await clearByLogic(gamePath(page), await tokenOf(page));
  return page;
}

/** A win by a player who says that it is a program. */
async function enterAsProgram(name, delayMs = 0) {
  const { token } = await api('POST', '/players');
  await api('PATCH', '/players/me', { body: { bot: true }, token });
  const { id } = await api('POST', '/minesweeper/games', { body: { preset: 'intermediate', noGuess: true }, token });
  const path = `/minesweeper/games/${id}`;
  await api('POST', `${path}/reveal`, { body: { row: 8, col: 8 }, token });
  await pause(delayMs);
  await clearByLogic(path, token);
  await api('PUT', `${path}/score`, { body: { name }, token });
  return token;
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

  it('lists programs apart, by period, and shows an own place below the top ten', async () => {
    for (let rank = 1; rank <= 10; rank++) await enterAsProgram(`Program ${rank}`);
    const token = await enterAsProgram('Slowest', HUMAN_TIME_MS);
    const page = await visitorWith(token);
    const hall = page.locator('.card', { hasText: 'Hall of fame' });
    await page.getByLabel('Leaderboard').selectOption({ label: 'Intermediate, no guessing' });
    await hall.getByText('No one yet').waitFor();
    await page.getByRole('radio', { name: 'Programs' }).check();
    await eventually(() => hall.locator('li').count(), 10);
    await sees(page, '.own-place:visible', /^11Slowest/);
    const asked = page.waitForResponse(/period=week&bots=true&limit=10/);
    await page.getByRole('radio', { name: 'Week' }).check();
    assert.ok((await asked).ok());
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
