import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { api, eventually } from './support/harness.js';
import {
  button,
  confirm,
  gamePath,
  play,
  savedGame,
  sees,
  seesBoard,
  seesHeadline,
  startWith,
  tokenOf,
  toNextGame,
  twoFriends,
  visitorAt,
  visitorPlaying,
} from './support/playing.js';

async function afterTwoMoves(settings) {
  const { host, guest } = await twoFriends(settings);
  await play(host, 0, 0);
  await play(guest, 1, 1);
  await seesHeadline(host, 'Your turn');
  return { host, guest };
}

/** Two browsers on a board that no other test seeks, in the order in which they move. */
async function inTurn(...pages) {
  for (const page of pages) await seesHeadline(page, /Your turn|to move/);
  return (await pages[0].locator('h1').textContent()) === 'Your turn' ? pages : pages.toReversed();
}

const seat = (name) => `.seat:has(bdi:text-is("${name}"))`;

describe('two people', () => {
  it('decline an undo and a draw, and then accept each', async () => {
    const { host, guest } = await afterTwoMoves();
    for (const wish of ['undo', 'draw']) {
      await button(guest, `Offer ${wish}`).click();
      await button(guest, `Withdraw ${wish}`).waitFor();
      await button(host, 'Decline').click();
      await button(guest, `Offer ${wish}`).waitFor();
    }
    await play(host, 0, 1);
    await seesHeadline(guest, 'Your turn');
    await button(host, 'Offer undo').click();
    await button(guest, 'Accept').click();
    await seesBoard(host, ['X..', '.O.', '...']);
    await button(host, 'Offer draw').click();
    await guest.getByText('offers a draw').waitFor();
    await button(guest, 'Accept').click();
    await seesHeadline(host, 'A draw');
    await sees(host, '.headline p', 'By agreement');
  });

  it('abort before both have moved, and are offered another game', async () => {
    const { host, guest } = await twoFriends();
    await button(guest, 'Abort').click();
    await seesHeadline(host, 'Aborted');
    await toNextGame(host, () => button(host, 'Invite a friend').click());
    await seesHeadline(host, 'Waiting for a friend');
  });

  it('see the result before a rematch, which the other declines', async () => {
    const { host, guest } = await afterTwoMoves();
    await button(guest, 'Resign').click();
    await confirm(guest, 'Resign');
    await toNextGame(guest, () => button(guest, 'Rematch').click());
    await host.getByText('wants a rematch').waitFor();
    await sees(host, '.headline p', 'Your opponent resigned');
    await button(host, 'Decline').click();
    await seesHeadline(guest, 'Aborted');
    await seesHeadline(host, 'You win!');
  });

  it('have a clock by default', async () => {
    const page = await visitorAt('/#/tictactoe');
    await startWith(page, 'A friend');
    const { initialSeconds, incrementSeconds } = (await savedGame(page)).settings.clock;
    assert.deepEqual([initialSeconds, incrementSeconds], [300, 3]);
  });

  it("see a clock that runs to the service's deadline, though the browser's is a day ahead", async () => {
    const { host } = await afterTwoMoves({ clock: { initialSeconds: 600, incrementSeconds: 0 } });
    await host.clock.setFixedTime(Date.now() + 86_400_000);
    await host.reload();
    const deadline = Date.parse((await savedGame(host)).deadline);
    await sees(host, `${seat('You')} > .clock`, /^9:/);
    await eventually(async () => {
      const [minutes, seconds] = (await host.locator(`${seat('You')} > .clock`).textContent()).split(':');
      return Math.abs(60 * minutes + Number(seconds) - (deadline - Date.now()) / 1000) < 2;
    }, true);
    await sees(host, `${seat('Opponent')} > .clock`, '10:00');
  });

  it('are told when the one who left runs out of time', async () => {
    const clock = { initialSeconds: 2, incrementSeconds: 0 };
    const host = await visitorPlaying('tictactoe', { opponent: 'remote', playAs: 'O', clock });
    const invite = (await host.getByLabel('Invite link').inputValue()).split('/').at(-1);
    const { token } = await api('POST', '/players');
    await api('POST', `${gamePath(host)}/join`, { body: { invite }, token });
    await api('POST', `${gamePath(host)}/move`, { body: { row: 0, col: 0 }, token });
    await play(host, 1, 1);
    await seesHeadline(host, 'You win!');
    await sees(host, '.headline p', 'Your opponent ran out of time');
    await sees(host, `${seat('Opponent')} > .clock`, '0:00');
  });

  it('meet by a quick seek', async () => {
    const pages = [];
    for (const headline of ['Finding an opponent', /Your turn|to move/]) {
      const page = await visitorPlaying('tictactoe', { rows: 4, cols: 3 });
      await toNextGame(page, () => button(page, 'Find an opponent').click());
      await seesHeadline(page, headline);
      pages.push(page);
    }
    const [first, second] = await inTurn(...pages);
    await play(first, 0, 0);
    await play(second, 1, 1);
    await seesBoard(first, ['X..', '.O.', '...', '...']);
  });

  it('leave the lobby by cancelling a seek', async () => {
    const page = await visitorPlaying('tictactoe', { rows: 5, cols: 3 });
    await toNextGame(page, () => button(page, 'Find an opponent').click());
    const path = gamePath(page);
    await button(page, 'Cancel').click();
    await seesHeadline(page, 'Play someone now');
    assert.equal((await api('GET', path)).endReason, 'aborted');
  });

  it('meet in the lobby for a rated game, and see their ratings change', async () => {
    const name = '<b>Seeker</b>';
    const [seeker, taker] = [await visitorAt('/#/games'), await visitorAt('/#/lobby')];
    await api('PATCH', '/players/me', { body: { name }, token: await tokenOf(seeker) });
    await seeker.goto('/#/lobby');
    await toNextGame(seeker, () => button(seeker, 'Find an opponent').click());
    await taker.getByRole('button', { name }).click();
    const [winner, loser] = await inTurn(seeker, taker);
    await play(winner, 7, 7);
    await play(loser, 7, 8);
    await sees(taker, `${seat(name)} small`, '1500');
    await sees(seeker, `${seat('You')} small`, '1500');
    assert.equal(await button(loser, 'Offer undo').count(), 0);
    await button(loser, 'Resign').click();
    await confirm(loser, 'Resign');
    await sees(winner, `${seat('You')} small`, '1662 (+162)');
    await sees(winner, '.seat:not(:has(bdi:text-is("You"))) small', '1338 (−162)');
    await winner.getByRole('link', { name: 'Lobby' }).click();
    await sees(winner, '.entry[aria-current="true"] .rating', '1662?');
  });
});
