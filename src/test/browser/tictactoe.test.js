import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually } from './support/harness.js';
import {
  board,
  button,
  cell,
  clickQuickly,
  confirm,
  gamePath,
  holdRequests,
  isInSight,
  overlap,
  PHONE,
  play,
  savedGame,
  sees,
  seesBoard,
  seesHeadline,
  startWith,
  toNextGame,
  twoFriends,
  visitorAt,
  visitorPlaying,
} from './support/playing.js';

const pointerAt = (page, row, col) => cell(page, row, col).evaluate((element) => getComputedStyle(element).cursor);

describe('tic-tac-toe', () => {
  it('is played by two browsers while a third watches', async () => {
    const { host, guest, invite } = await twoFriends();
    assert.equal(new URL(invite).pathname + new URL(invite).search, '/', 'the secret is in the fragment');
    assert.equal(guest.url(), host.url(), 'the secret has left the address bar');
    const spectator = await visitorAt(host.url());
    assert.deepEqual(await Promise.all([host, guest, spectator].map((page) => pointerAt(page, 0, 0))), [
      'pointer',
      'not-allowed',
      'not-allowed',
    ]);

    await play(host, 0, 0);
    await seesHeadline(spectator, 'O to move');
    await play(guest, 1, 0);
    await play(host, 1, 1);
    await guest.reload();
    await play(guest, 2, 0);
    await play(host, 2, 2);
    for (const [page, headline] of [
      [host, 'You win!'],
      [guest, 'Your opponent wins'],
      [spectator, 'X wins'],
    ]) {
      await seesHeadline(page, headline);
      await seesBoard(page, ['X..', 'OX.', 'O.X']);
      assert.equal(await page.locator('.winning').count(), 3);
      assert.equal(await page.locator('.winning-line').isVisible(), true);
    }

    await toNextGame(guest, () => button(guest, 'Rematch').click());
    await eventually(() => gamePath(spectator), gamePath(guest));
    await seesHeadline(host, 'You win!');
    await toNextGame(host, () => button(host, 'Accept').click());
    await play(guest, 0, 1);
    await seesBoard(spectator, ['.X.', '...', '...']);
  });

  it('shares the invite while waiting, on a card that covers nothing but the board', async () => {
    const host = await visitorAt('/#/tictactoe', { ...PHONE, viewport: { width: 320, height: 640 } });
    await host.getByRole('radio', { name: 'Custom' }).check();
    await host.getByLabel('Columns').fill('20');
    await startWith(host, 'A friend');
    for (const neighbour of ['.headline', '.tools']) {
      assert.equal(await overlap(host.locator('.waiting'), host.locator(neighbour)), false);
    }
    const invite = await host.getByLabel('Invite link').inputValue();
    await button(host, 'Share').click();
    assert.equal(await host.locator('dialog input').first().inputValue(), invite);
  });

  it("brings the other side's move into sight on a phone", async () => {
    const { host, guest } = await twoFriends({ rows: 25, cols: 25 }, PHONE);
    await play(host, 0, 0);
    await play(guest, 24, 24);
    await seesHeadline(host, 'Your turn');
    await eventually(() => isInSight(host.locator('.last[data-symbol="O"]')), true);
  });

  it('seats a latecomer as a spectator', async () => {
    const { invite } = await twoFriends();
    const latecomer = await visitorAt(invite, { expectedErrors: /status of 409/ });
    await sees(latecomer, '#notices', /took the seat/);
    await latecomer.getByText('You are watching. Only').waitFor();
  });

  it('deletes a game that is left while waiting, and tells its spectator', async () => {
    const expectedErrors = /status of 404/;
    const host = await visitorPlaying('tictactoe', { opponent: 'remote' }, { expectedErrors });
    const spectator = await visitorAt(host.url(), { expectedErrors });
    assert.equal(await spectator.getByLabel('Invite link').isVisible(), false);
    await button(host, 'Cancel').click();
    await confirm(host, 'Delete it');
    await seesHeadline(host, 'My games');
    await seesHeadline(spectator, 'No such game');
  });

  it('plays the computer, with undo and resignation', async () => {
    const page = await visitorAt('/#/tictactoe');
    await startWith(page, 'Hard', 'Second');
    const opening = await board(page);
    assert.match(opening.join(''), /^\.*X\.*$/);
    await page.locator('.legal').first().click();
    await eventually(async () => (await board(page)).join('').replaceAll('.', '').length, 3);
    await button(page, 'Undo').click();
    await seesBoard(page, opening);
    await button(page, 'Resign').click();
    await confirm(page, 'Resign');
    await seesHeadline(page, 'Computer wins');
  });

  it('keeps fast clicks at one screen in order on a large board, and draws them at once', async () => {
    const page = await visitorAt('/#/tictactoe');
    await startWith(page, 'One screen', '15 × 15');
    const release = await holdRequests(page, '**/move');
    await clickQuickly(page, [0, 0], [1, 0], [0, 1], [1, 1], [0, 2], [1, 2], [0, 3], [1, 3], [0, 4]);
    const drawnAhead = await board(page);
    assert.deepEqual(drawnAhead.slice(0, 2), ['XXXXX..........', 'OOOO...........']);
    release();
    await seesHeadline(page, 'X wins');
    assert.deepEqual((await savedGame(page)).board, drawnAhead);
  });

  it('plays on past six in a row under the exact rule', async () => {
    const page = await visitorAt('/#/tictactoe');
    await page.getByRole('radio', { name: '15 × 15' }).check();
    await page.getByRole('switch', { name: 'Exact rows' }).check();
    await startWith(page, 'One screen');
    await clickQuickly(
      page,
      ...[0, 1, 2, 4, 5, 3].flatMap((col) => [
        [0, col],
        [2, 2 * col],
      ]),
    );
    await sees(page, '.position', '12 / 12');
    await seesHeadline(page, 'X to move');
    await sees(page, '.headline p', /exactly 5 in a row/);
  });

  it('offers circles and squares, with the circle first', async () => {
    const page = await visitorPlaying('tictactoe', { first: 'O' });
    await cell(page, 0, 0).click();
    await page.getByRole('radio', { name: 'Circles and squares' }).check();
    await seesHeadline(page, 'Square to move');
    await cell(page, 0, 1).click();
    assert.equal(await cell(page, 0, 0).locator('.circle').count(), 1);
    assert.equal(await cell(page, 0, 1).locator('.square').count(), 1);
    assert.deepEqual([await pointerAt(page, 0, 1), await pointerAt(page, 0, 2)], ['not-allowed', 'pointer']);
    await toNextGame(page, () => page.getByRole('link', { name: 'My games' }).click());
    await page.goBack();
    await startWith(page, 'One screen');
    await seesHeadline(page, 'Circle to move');
  });
});
