import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually, newVisitor, origin } from './support/harness.js';
import {
  button,
  cell,
  confirm,
  holdRequests,
  OPENED,
  openedField,
  postsOf,
  sees,
  seesBoard,
  seesCounter,
  seesHeadline,
  tokenOf,
  visitorAt,
} from './support/playing.js';

const withStoredToken = (value) => ({
  storageState: { cookies: [], origins: [{ origin, localStorage: [{ name: 'gridplay.token', value }] }] },
});

async function playsOneMove(page) {
  await cell(page, 4, 4).click();
  await seesCounter(page, 'Moves', '1');
}

describe('identity and storage', () => {
  it('plays on with storage blocked, and says so', async () => {
    const page = await newVisitor();
    await page.addInitScript(() => {
      function refuse() {
        throw new DOMException('Access is denied', 'SecurityError');
      }
      for (const area of ['localStorage', 'sessionStorage']) Object.defineProperty(window, area, { get: refuse });
      navigator.locks.request = async () => refuse();
    });
    await page.goto('/');
    await playsOneMove(page);
    await sees(page, '#warning', /blocks storage, so your games will not be remembered/);
  });

  it('plays on with a stored value that is not JSON, and overwrites it only when asked', async () => {
    const page = await visitorAt('/', withStoredToken('not JSON'));
    await playsOneMove(page);
    await sees(page, '#warning', /damaged, so your games will not be remembered/);
    assert.equal(await page.evaluate(() => localStorage['gridplay.token']), 'not JSON');
    await button(page, 'Reset it').click();
    await page.reload();
    await seesHeadline(page, /Mind the mines|Cleared/);
  });

  it('keeps its token through a 401', async () => {
    const page = await openedField({ expectedErrors: /status of 401/ });
    await page.route('**/moves', (route) => route.fulfill({ status: 401 }), { times: 1 });
    await cell(page, 4, 4).click({ button: 'right' });
    await seesHeadline(page, 'You were not recognised');
    await button(page, 'Try again').click();
    await cell(page, 4, 4).click({ button: 'right' });
    await sees(page, '.position', '2 / 2');
    await seesBoard(page, OPENED.with(4, '....F'));
  });

  it('becomes a new player when asked to, if the service does not know its token', async () => {
    const page = await visitorAt('/', { ...withStoredToken('"forgotten"'), expectedErrors: /status of 401/ });
    await button(page, 'Start as a new player').click();
    assert.equal(await tokenOf(page), 'forgotten');
    await confirm(page, 'Start afresh');
    await playsOneMove(page);
  });

  it('makes one player for two tabs on a first visit', async () => {
    const first = await newVisitor();
    const tabs = [first, await first.context().newPage()];
    const posts = tabs.map(postsOf);
    const release = await holdRequests(first.context(), '**/players');
    for (const tab of tabs) await tab.goto('/#/games');
    release();
    for (const tab of tabs) await seesHeadline(tab, 'My games');
    await eventually(() => posts.flat(), ['players']);
  });
});
