import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { api, eventually } from './support/harness.js';
import {
  board,
  button,
  cell,
  centreOf,
  clickQuickly,
  confirm,
  gamePath,
  holdRequests,
  OPENED,
  openedField,
  savedGame,
  sees,
  seesBoard,
  seesCounter,
  seesHeadline,
  SMALL_FIELD,
  tokenOf,
  toNextGame,
  visitorAt,
  visitorPlaying,
} from './support/playing.js';

const HIDDEN = Array(5).fill('.....');

describe('Minesweeper', () => {
  it('cycles marks by right click, chords, and shows the result of a win', async () => {
    const page = await openedField();
    for (const [symbol, minesLeft] of [
      ['F', '4'],
      ['?', '5'],
      ['.', '5'],
      ['F', '4'],
    ]) {
      await cell(page, 4, 4).click({ button: 'right' });
      await eventually(async () => (await savedGame(page)).board[4], `....${symbol}`);
      await seesCounter(page, 'Mines', minesLeft);
    }
    await cell(page, 3, 4).click();
    await seesBoard(page, [...OPENED.slice(0, 4), '...2F']);
    await cell(page, 4, 2).click({ button: 'right' });
    await cell(page, 3, 2).click({ button: 'middle' });
    await seesBoard(page, [...OPENED.slice(0, 4), '.2F2F']);
    await seesCounter(page, 'Moves', '3');

    await clickQuickly(page, [1, 0], [3, 0]);
    await seesHeadline(page, 'Cleared!');
    const { elapsedMs, stats } = await savedGame(page);
    const result = `${(elapsedMs / 1000).toFixed(2)} s · 3BV ${stats.bbbv} · ${stats.bbbvPerSecond.toFixed(2)} 3BV/s`;
    await sees(page, '.headline p', result);
  });

  it('shows a loss with its mines and wrong flags, and restarts', async () => {
    const page = await openedField();
    await clickQuickly(page, [4, 1, 'right'], [0, 0]);
    await seesHeadline(page, 'Boom.');
    await seesBoard(page, ['X1000', '.2000', '*1000', '.3121', '*!*.*']);
    await toNextGame(page, () => button(page, 'Restart').click());
    await seesBoard(page, HIDDEN);
    await cell(page, 0, 4).click();
    await seesBoard(page, OPENED);
  });

  it('opens the cell where a sliding mouse lets go', async () => {
    const page = await openedField();
    const [from, to] = [await centreOf(cell(page, 0, 0)), await centreOf(cell(page, 1, 0))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await seesBoard(page, OPENED.with(1, '22000'));
  });

  it('chords with both buttons, which leave a hidden cell alone', async () => {
    const page = await openedField();
    await cell(page, 4, 4).click({ button: 'right' });
    for (const target of [cell(page, 0, 0), cell(page, 3, 4)]) {
      await target.hover();
      for (const button of ['left', 'right']) await page.mouse.down({ button });
      for (const button of ['left', 'right']) await page.mouse.up({ button });
    }
    await seesBoard(page, OPENED.with(4, '...2F'));
  });

  it('starts presets and custom boards, and says why one is refused', async () => {
    const page = await visitorAt('/', { expectedErrors: /status of 400/ });
    await toNextGame(page, () => page.getByRole('button', { name: 'Expert' }).click());
    await seesBoard(page, Array(16).fill('.'.repeat(30)));

    await page.getByRole('button', { name: 'Custom' }).click();
    await page.getByLabel('Columns').fill('100');
    await page.getByLabel('Rows').fill('100');
    await page.getByLabel('Mines', { exact: true }).fill('10000');
    await confirm(page, 'Start');
    await sees(page, 'dialog .refusal', 'There are too many mines: leave at least one tile without.');
    await page.getByLabel('Mines', { exact: true }).fill('1500');
    await toNextGame(page, () => confirm(page, 'Start'));
    await cell(page, 99, 99).click();
    await seesCounter(page, 'Moves', '1');
    assert.deepEqual(await board(page), (await savedGame(page)).board);
  });

  it('warns before a hint unranks the game, and points at a safe cell', async () => {
    const page = await visitorPlaying('minesweeper', { preset: 'intermediate', noGuess: true });
    await cell(page, 8, 8).click();
    await button(page, 'Hint').click();
    await confirm(page, 'Keep playing');
    await seesCounter(page, 'Moves', '1');
    assert.equal((await savedGame(page)).ranked, true);

    await button(page, 'Hint').click();
    await confirm(page, 'Unrank and show');
    await sees(page, '.headline p', /unranked/);
    await sees(page, '#notices', /is safe/);
    await page.locator('.hinted').click();
    await seesCounter(page, 'Moves', '2');
    assert.notEqual((await savedGame(page)).status, 'lost');
    assert.equal(await page.locator('.hinted').count(), 0);
  });

  it('opens a hinted tile that was flagged by mistake', async () => {
    const page = await openedField();
    const hidden = OPENED.flatMap((line, row) =>
      [...line].flatMap((symbol, col) => (symbol === '.' ? [[row, col, 'right']] : [])),
    );
    await clickQuickly(page, ...hidden);
    await button(page, 'Hint').click();
    await sees(page, '#notices', /take your flag off/);
    await page.locator('.hinted').click();
    await seesCounter(page, 'Moves', '2');
  });

  it('unranks the game for the heat map, which spectators of a ranked game do not get', async () => {
    const page = await visitorPlaying('minesweeper', {});
    const spectator = await visitorAt(page.url());
    assert.equal(await button(spectator, 'Heat map').isDisabled(), true);
    await button(page, 'Heat map').click();
    await confirm(page, 'Unrank and show');
    await eventually(() => page.locator('.heated').count(), 81);
    assert.equal((await savedGame(page)).ranked, false);
    await eventually(() => button(spectator, 'Heat map').isDisabled(), false);
  });

  it('keeps the heat map up with the board', async () => {
    const page = await visitorPlaying('minesweeper', { layout: SMALL_FIELD });
    await button(page, 'Heat map').click();
    await sees(page, '.cell >> nth=0', '20');
    await cell(page, 0, 4).click();
    await seesBoard(page, OPENED);
    const { probabilities } = await api('POST', '/minesweeper/analysis', { body: { board: OPENED, mines: 5 } });
    const percents = probabilities
      .flat()
      .flatMap((chance) => (chance === null ? [] : String(Math.round(100 * chance))));
    await eventually(() => page.locator('.heated').allTextContents(), percents);
    await button(page, 'Heat map').click();
    await eventually(() => page.locator('.heated').count(), 0);
  });

  it('slides through the history, where clicks do nothing', async () => {
    const page = await openedField();
    await cell(page, 4, 4).click({ button: 'right' });
    await sees(page, '.position', '2 / 2');
    await page.getByLabel('History').fill('0');
    await seesBoard(page, HIDDEN);
    await cell(page, 0, 0).click();
    await page.getByLabel('History').fill('1');
    await seesBoard(page, OPENED);
    await sees(page, '.headline p', 'Reveal at row 1, column 5');
    await button(page, 'Latest').click();
    await seesBoard(page, OPENED.with(4, '....F'));
    assert.equal((await savedGame(page)).version, 2);
  });

  it('numbers the board that it shows while a past one cannot be read', async () => {
    const page = await openedField();
    await holdRequests(page, /version=0$/);
    await page.getByLabel('History').fill('0');
    await eventually(() => button(page, 'Latest').isEnabled(), true);
    await sees(page, '.position', '1 / 1');
    await button(page, 'Latest').click();
    await cell(page, 4, 4).click({ button: 'right' });
    await sees(page, '.position', '2 / 2');
  });

  it('takes a spectator who is several restarts behind to the newest game', async () => {
    const page = await openedField();
    const spectator = await visitorAt(page.url());
    const token = await tokenOf(page);
    let newest = await savedGame(page);
    for (let i = 0; i < 3; i++) newest = await api('POST', `/minesweeper/games/${newest.id}/restart`, { token });
    await eventually(() => gamePath(spectator), `/minesweeper/games/${newest.id}`);
  });

  it('lets a spectator watch live, into the next game, but not play', async () => {
    const page = await visitorPlaying(
      'minesweeper',
      { layout: SMALL_FIELD },
      { permissions: ['clipboard-read', 'clipboard-write'] },
    );
    await button(page, 'Share').click();
    await confirm(page, 'Copy');
    await button(page, 'Copied').waitFor();
    const spectator = await visitorAt(await page.evaluate(() => navigator.clipboard.readText()));
    await confirm(page, 'Close');
    await seesHeadline(spectator, 'Watching');
    await spectator.getByText('Only the browser that started or joined this game').waitFor();
    await cell(spectator, 0, 0).click();
    await cell(page, 0, 4).click();
    await seesBoard(spectator, OPENED);
    await button(page, 'Restart').click();
    await toNextGame(page, () => confirm(page, 'Restart'));
    await eventually(() => gamePath(spectator), gamePath(page));
    await seesBoard(spectator, HIDDEN);
  });

  it('resumes after a reload, and from my games', async () => {
    const page = await openedField();
    await page.reload();
    await seesBoard(page, OPENED);
    await toNextGame(page, () => page.getByRole('button', { name: 'Casual' }).click());
    await page.getByRole('link', { name: 'My games' }).click();
    await page.getByRole('link', { name: /5 × 5, 5 mines.*In play/ }).click();
    await seesBoard(page, OPENED);
    await button(page, 'Give up').click();
    await confirm(page, 'Give up');
    await seesHeadline(page, 'Given up');
  });

  it("runs the clock on the server's time, though the browser's is a day ahead", async () => {
    const page = await openedField();
    await page.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + 86_400_000;
    });
    await page.reload();
    await seesCounter(page, 'Time', /^\d:(0[2-9]|[1-5]\d)$/);
  });
});
