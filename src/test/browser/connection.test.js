import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PLAIN_HOST } from './support/browser.js';
import { startGateway } from './support/gateway.js';
import { api, eventually, newVisitor, origin } from './support/harness.js';
import {
  board,
  button,
  cell,
  clickQuickly,
  gamePath,
  holdRequests,
  OPENED,
  openedField,
  overlap,
  PHONE,
  play,
  savedGame,
  sees,
  seesBoard,
  seesCounter,
  seesHeadline,
  setHidden,
  SMALL_FIELD,
  twoFriends,
  visitorAt,
  visitorPlaying,
} from './support/playing.js';

const UNAVAILABLE = { status: 503, headers: { 'Retry-After': '1' } };

async function savedActions(page) {
  const { items } = await api('GET', `${gamePath(page)}/history`);
  return items.slice(1).flatMap(({ actions }) => actions.map(({ type, row, col, mark }) => [type, row, col, mark]));
}

describe('the connection', () => {
  it('sends fast clicks in order, batching those behind a slow reply', async () => {
    const page = await visitorPlaying('minesweeper', { layout: SMALL_FIELD });
    const release = await holdRequests(page, '**/moves');
    await clickQuickly(page, [0, 1], [4, 1, 'right'], [4, 1, 'right'], [4, 1], [4, 0, 'right'], [4, 0], [3, 0], [1, 1]);
    assert.deepEqual(await board(page), ['._...', '._...', '.....', '_....', 'F_...']);
    release();
    await seesBoard(page, ['.1...', '.2...', '.....', '2....', 'F2...']);
    assert.deepEqual(await savedActions(page), [
      ['reveal', 0, 1, null],
      ['flag', 4, 1, 'flag'],
      ['flag', 4, 1, 'question'],
      ['reveal', 4, 1, null],
      ['flag', 4, 0, 'flag'],
      ['reveal', 3, 0, null],
      ['reveal', 1, 1, null],
    ]);
    assert.equal((await savedGame(page)).version, 2);
  });

  it('retries by key when a reply is lost, so that an undo happens once', async () => {
    const page = await visitorPlaying('tictactoe', {}, { expectedErrors: /ERR_CONNECTION_RESET|status of 503/ });
    await clickQuickly(page, [0, 0], [1, 1]);
    const keys = [];
    let isCut = true;
    await page.route('**/undo', async (route) => {
      const attempts = keys.push(route.request().headers()['idempotency-key']);
      if (attempts === 2) return route.fulfill(UNAVAILABLE);
      const response = await route.fetch();
      await (isCut ? route.abort('connectionreset') : route.fulfill({ response }));
    });
    await button(page, 'Undo').click();
    await sees(page, '#connection', /^Reconnecting/);
    await eventually(() => keys.length >= 2, true);
    isCut = false;
    await sees(page, '#connection', '');
    assert.equal(new Set(keys).size, 1);
    assert.deepEqual((await savedGame(page)).board, ['X..', '...', '...']);
    await seesBoard(page, ['X..', '...', '...']);
  });

  it('keeps the moves made while offline', async () => {
    const page = await visitorPlaying(
      'minesweeper',
      { layout: SMALL_FIELD },
      { expectedErrors: /ERR_INTERNET_DISCONNECTED/ },
    );
    await page.context().setOffline(true);
    await clickQuickly(page, [0, 1], [0, 0, 'right'], [1, 0]);
    await sees(page, '#connection', /^Reconnecting/);
    assert.equal((await savedGame(page)).version, 0);
    await page.context().setOffline(false);
    await seesBoard(page, ['F1...', '2....', '.....', '.....', '.....']);
    await sees(page, '#connection', '');
  });

  it('opens the event stream again after a 503', async () => {
    const player = await visitorPlaying('tictactoe', {});
    const spectator = await visitorAt('/#/games', { expectedErrors: /status of 503/ });
    await spectator.route('**/events', (route) => route.fulfill(UNAVAILABLE), { times: 2 });
    const reopened = spectator.waitForResponse((response) => response.url().endsWith('/events') && response.ok());
    await spectator.goto(player.url());
    await reopened;
    await cell(player, 1, 1).click();
    await seesBoard(spectator, ['...', '.X.', '...']);
  });

  it('lets go of the stream while the tab is hidden, and catches up when it is shown', async () => {
    const player = await visitorPlaying('tictactoe', {});
    const spectator = await visitorAt(player.url());
    await cell(player, 0, 0).click();
    await seesBoard(spectator, ['X..', '...', '...']);
    const closed = spectator.waitForEvent('requestfailed', (request) => request.url().endsWith('/events'));
    await setHidden(spectator, true);
    await closed;
    await cell(player, 1, 1).click();
    await setHidden(spectator, false);
    await seesBoard(spectator, ['X..', '.O.', '...']);
  });

  it('tells a hidden tab of its turn, in its title', async () => {
    const { host, guest } = await twoFriends();
    await setHidden(guest, true);
    await play(host, 0, 0);
    await eventually(() => guest.title(), 'Your turn · Gridplay');
  });

  it('notices a stream that died in silence, and opens another', async (test) => {
    const gateway = await startGateway(test);
    const player = await visitorPlaying('tictactoe', {});
    const spectator = await newVisitor();
    await spectator.clock.install();
    await spectator.goto(gateway.url + new URL(player.url()).hash);
    await cell(spectator, 0, 0).waitFor();
    await Promise.all([cell(player, 0, 0).click(), seesBoard(spectator, ['X..', '...', '...'])]);
    gateway.silenceStreams();
    await cell(player, 1, 1).click();
    await sees(player, '.position', '2 / 2');
    assert.deepEqual(await board(spectator), ['X..', '...', '...']);
    await spectator.clock.fastForward(20_000);
    await seesBoard(spectator, ['X..', '.O.', '...']);
  });

  it('keeps seven visible windows live, on the six connections that they share', async () => {
    const player = await visitorPlaying('tictactoe', {});
    const windows = [player];
    while (windows.length < 7) {
      const window = await player.context().newPage();
      await window.goto(player.url());
      await seesHeadline(window, 'X to move');
      windows.push(window);
    }
    await cell(windows[3], 1, 1).click();
    for (const window of windows) await seesHeadline(window, 'O to move');
  });

  it('queues a chord on a tile that is still opening, and counts flags at once', async () => {
    const page = await visitorPlaying('minesweeper', { layout: SMALL_FIELD });
    const release = await holdRequests(page, '**/moves');
    await clickQuickly(page, [0, 0, 'right'], [0, 1], [0, 1]);
    await seesCounter(page, 'Mines', '4');
    release();
    await seesBoard(page, ['F1000', '22000', ...OPENED.slice(2)]);
  });

  it('sends the clicks of an outage after a reload, with the keys that they had', async () => {
    const page = await visitorPlaying('minesweeper', { layout: SMALL_FIELD }, { expectedErrors: /status of 503/ });
    const keys = new Set();
    let isDown = true;
    await page.route('**/moves', (route) => {
      keys.add(route.request().headers()['idempotency-key']);
      return isDown ? route.fulfill(UNAVAILABLE) : route.continue();
    });
    await clickQuickly(page, [0, 1], [0, 0, 'right'], [1, 0]);
    await sees(page, '#connection', /^Reconnecting/);
    await page.reload();
    await seesBoard(page, ['F_...', '_....', '.....', '.....', '.....']);
    isDown = false;
    await seesBoard(page, ['F1...', '2....', '.....', '.....', '.....']);
    assert.equal(keys.size, 2);
  });

  it('takes the old board away when the other tab is pressed in an outage, and covers no button', async () => {
    const page = await openedField({ ...PHONE, expectedErrors: /ERR_INTERNET_DISCONNECTED/ });
    await page.context().setOffline(true);
    await cell(page, 0, 0).click({ button: 'right' });
    await sees(page, '#connection', /^Reconnecting/);
    for (const control of await page.locator('a:visible, button:visible').all()) {
      assert.equal(await overlap(control, page.locator('#connection')), false);
    }
    await page.getByRole('link', { name: 'Tic-tac-toe' }).click();
    await sees(page, 'main', 'Loading…');
    await page.context().setOffline(false);
    await seesHeadline(page, 'Your turn');
  });

  it('works on plain http, where there is no clipboard and no randomUUID', async () => {
    const page = await visitorAt(origin.replace('127.0.0.1', PLAIN_HOST));
    assert.equal(await page.evaluate(() => isSecureContext), false);
    await cell(page, 4, 4).click();
    await seesCounter(page, 'Moves', '1');
    await button(page, 'Share').click();
    assert.equal(await page.getByLabel('Link for spectators').inputValue(), page.url());
    assert.equal(await button(page, 'Copy').count(), 0);
  });

  it('says that a mistyped link leads nowhere', async () => {
    await seesHeadline(await visitorAt('/#/tictacto'), 'No such page');
  });

  it('offers a way on from a link to no game', async () => {
    const page = await visitorAt('/#/minesweeper/nonsense', { expectedErrors: /status of 404/ });
    await seesHeadline(page, 'No such game');
    await page.getByRole('link', { name: 'Play a game' }).click();
    await seesHeadline(page, 'Pick any tile');
  });
});
