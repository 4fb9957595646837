// What a person does and sees on the page.

import { api, eventually, newVisitor } from './harness.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Revealing its top right corner opens all but the left column and the bottom row. */
export const SMALL_FIELD = ['*....', '.....', '*....', '.....', '*.*.*'];

export const OPENED = ['.1000', '.2000', '.1000', '.3121', '.....'];

export const cellSelector = (row, col) => `.row:nth-child(${row + 1}) .cell:nth-child(${col + 1})`;

export const cell = (page, row, col) => page.locator(cellSelector(row, col));

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const confirm = (page, name) => button(page.getByRole('dialog'), name).click();

/** Runs in the browser. */
export const readBoard = () =>
  [...document.querySelectorAll('.row')].map((row) => [...row.children].map((cell) => cell.dataset.symbol).join(''));

export const board = (page) => page.evaluate(readBoard);

export const seesBoard = (page, rows) => eventually(() => board(page), rows);

export const sees = (page, selector, text) => eventually(() => page.locator(selector).textContent(), text);

export const seesHeadline = (page, text) => sees(page, 'h1', text);

export const seesCounter = (page, label, text) => sees(page, `dt:has-text("${label}") + dd`, text);

/** The API's path for the game in the address bar. */
export function gamePath(page) {
  const [, kind, id] = new URL(page.url()).hash.split('/');
  return `/${kind}/games/${id}`;
}

export const savedGame = (page) => api('GET', gamePath(page));

/** Does something that leads to another game, and waits for it. */
export async function toNextGame(page, action) {
  const before = page.url();
  await action();
  await page.waitForURL((url) => url.href !== before);
  await page.locator('main:not([inert]) h1').waitFor();
}

/** A browser at a game that its player made through the API, which allows a known layout. */
export async function visitorPlaying(kind, settings, options) {
  const { token } = await api('POST', '/players');
  await api('POST', `/${kind}/games`, { body: settings, token });
  return visitorWith(token, `/#/${kind}`, options);
}

export async function visitorWith(token, url = '/', options = {}) {
  const page = await newVisitor(options);
  await page.addInitScript((value) => (localStorage['gridplay.token'] ??= JSON.stringify(value)), token);
  await page.goto(url);
  await page.locator('h1').waitFor();
  return page;
}

/** Plays a started no-guess game through the API, by opening what the analysis proves safe. */
export async function clearByLogic(path, token, rounds = Infinity) {
  for (let game = await api('GET', path, { token }); !game.finishedAt && rounds-- > 0;) {
    const position = { board: game.board, mines: game.settings.mines };
    const { safeCells } = await api('POST', '/minesweeper/analysis', { body: position });
    const moves = safeCells.map((cell) => ({ type: 'reveal', ...cell }));
    game = await api('POST', `${path}/moves`, { body: { moves }, token });
  }
}

export async function openedField(options) {
  const page = await visitorPlaying('minesweeper', { layout: SMALL_FIELD }, options);
  await cell(page, 0, 4).click();
  await seesBoard(page, OPENED);
  return page;
}

export async function visitorAt(url, options) {
  const page = await newVisitor(options);
  await page.goto(url);
  await page.locator('h1').waitFor();
  return page;
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Clicks with the real mouse, without waiting for anything in between. A cell is `[row, col, button]`. */
export async function clickQuickly(page, ...cells) {
  const corner = await cell(page, 0, 0).boundingBox();
  for (const [row, col, button] of cells) {
    await page.mouse.click(corner.x + (col + 0.5) * corner.width, corner.y + (row + 0.5) * corner.height, { button });
  }
}

/** Holds back the page's requests to a URL until the returned function is called. */
export async function holdRequests(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

/** Delays each of the page's requests, as a slow link does. */
export async function addLatency(page, latency) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  const conditions = { offline: false, latency, downloadThroughput: -1, uploadThroughput: -1 };
  await devTools.send('Network.emulateNetworkConditions', conditions);
}

export const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

/** A finger on a phone's screen: `touch('touchStart', {x, y})`, then `touchMove` and `touchEnd`. */
export async function finger(page) {
  const screen = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
}

/** A double click whose second half comes only once `between` is done, as when the page reacts quickly. */
export async function doubleClickAround(locator, between) {
  await locator.hover();
  const { mouse } = locator.page();
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    if (clickCount === 1) await between();
  }
}

export const tokenOf = (page) => page.evaluate(() => JSON.parse(localStorage['gridplay.token']));

/** The paths that the page posts to from now on. */
export function postsOf(page) {
  const paths = [];
  page.on('request', (request) => request.method() === 'POST' && paths.push(request.url().split('/').at(-1)));
  return paths;
}

export async function startWith(page, ...choices) {
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).check();
  await toNextGame(page, () => button(page, 'Start').click());
}

/** Two browsers in a remote game that the API made. */
export async function twoFriends(settings, options) {
  const host = await visitorPlaying('tictactoe', { opponent: 'remote', ...settings }, options);
  const invite = await host.getByLabel('Invite link').inputValue();
  const guest = await visitorAt(invite, options);
  await seesHeadline(host, 'Your turn');
  return { host, guest, invite };
}

export async function play(page, row, col) {
  await seesHeadline(page, 'Your turn');
  await cell(page, row, col).click();
}

export async function overlap(first, second) {
  const [a, b] = [await first.boundingBox(), await second.boundingBox()];
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Whether the middle of an element is on the screen, and not scrolled away or covered. */
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
