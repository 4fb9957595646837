import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { api, eventually } from './support/harness.js';
import {
  addLatency,
  button,
  cell,
  doubleClickAround,
  gamePath,
  play,
  savedGame,
  sees,
  seesBoard,
  seesHeadline,
  tokenOf,
  toNextGame,
  twoFriends,
  visitorAt,
  visitorPlaying,
} from './support/playing.js';

describe('accidents', () => {
  it('asks before a restart ends a running game, and a double click on the answer opens no tile', async () => {
    const page = await visitorPlaying('minesweeper', { layout: Array(16).fill('*..'.repeat(8)) });
    await cell(page, 0, 1).click();
    await sees(page, '.position', '1 / 1');
    await button(page, 'Restart').click();
    await doubleClickAround(button(page, 'Keep playing'), () =>
      page.getByRole('dialog').waitFor({ state: 'detached' }),
    );
    await cell(page, 0, 0).click({ button: 'right' });
    await eventually(async () => (await savedGame(page)).board.join('').replaceAll('.', ''), 'F2');
  });

  it('restarts with the No guessing switch as it stands', async () => {
    const page = await visitorAt('/');
    await page.getByRole('switch', { name: 'No guessing' }).check();
    await toNextGame(page, () => button(page, 'Restart').click());
    const { preset, noGuess } = (await savedGame(page)).settings;
    assert.deepEqual([preset, noGuess], ['beginner', true]);
  });

  it('makes one game of a double click on a preset, and of repeated presses on a slow link', async () => {
    const page = await visitorAt('/');
    const preset = (name) => page.getByRole('button', { name });
    await doubleClickAround(preset('Casual'), () =>
      seesHeadline(page, 'Pick any tile').then(() => sees(page, '.headline p', /^Casual/)),
    );
    await addLatency(page, 500);
    await toNextGame(page, () => preset('Expert').evaluate((element) => [1, 2, 3].forEach(() => element.click())));
    const { items } = await api('GET', '/minesweeper/games', { token: await tokenOf(page) });
    assert.deepEqual(
      items.map(({ settings }) => settings.preset),
      ['expert', 'casual', 'beginner'],
    );
  });

  it('only accepts an undo on a double click', async () => {
    const { host, guest } = await twoFriends();
    await play(host, 0, 0);
    await play(guest, 1, 1);
    await button(guest, 'Offer undo').click();
    await doubleClickAround(button(host, 'Accept'), () => seesBoard(host, ['X..', '...', '...']));
    await play(guest, 2, 2);
    await play(host, 0, 1);
    await eventually(async () => (await savedGame(host)).moves, 3);
    const { items } = await api('GET', `${gamePath(host)}/history`);
    assert.equal(items.filter(({ actions }) => actions[0].type === 'offer-undo').length, 1);
  });
});
