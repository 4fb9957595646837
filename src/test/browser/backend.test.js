import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { api, eventually, origin } from './support/harness.js';
import { cell, sees, seesCounter, seesHeadline, tokenOf, visitorAt } from './support/playing.js';

import { SERVICE_KEY, startService } from './support/service.js';

/** What a backend does before it sends its user to the page. */
async function asBackend(service, path, body) {
  const headers = {
    Authorization: `Bearer ${SERVICE_KEY}`,
    'Gridplay-User': 'user-1',
    'Content-Type': 'application/json',
  };
  const response = await fetch(`${service}/v1${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  assert.equal(response.status, 201);
  return response.json();
}

describe("a backend's user", () => {
  it("plays by the token in the fragment, which leaves the address and the browser's own player alone", async () => {
    const page = await visitorAt('/#/games');
    const own = await tokenOf(page);
    const { token } = await asBackend(origin, '/players/me/tokens', {});
    const { id } = await asBackend(origin, '/minesweeper/games', {});
    await page.goto(`/#/minesweeper/${id}?token=${token}`);
    await seesHeadline(page, 'Pick any tile');
    assert.equal(page.url(), `${origin}/#/minesweeper/${id}`);
    await page.reload();
    await cell(page, 4, 4).click();
    await seesCounter(page, 'Moves', '1');
    assert.equal(await tokenOf(page), own);
  });

  it('is told that the session has expired, and is not made a new player', async () => {
    const { token } = await asBackend(origin, '/players/me/tokens', { expiresInSeconds: 1 });
    await eventually(() => api('GET', '/players/me', { token }).then(String, String), /token-expired/);
    const page = await visitorAt(`/#token=${token}`, { expectedErrors: /status of 401/ });
    await seesHeadline(page, 'Your session has expired');
    assert.equal(await page.evaluate(() => localStorage['gridplay.token']), undefined);
  });

  it('plays on a private service, where a stranger may only watch and is told why', async (test) => {
    const service = await startService({ GRIDPLAY_ANONYMOUS: 'false' });
    test.after(() => service.stop());
    const { token } = await asBackend(service.url, '/players/me/tokens', {});
    const user = await visitorAt(`${service.url}/#token=${token}`);
    const stranger = await visitorAt(service.url, { expectedErrors: /status of 40[13]/ });
    await seesHeadline(stranger, 'This Gridplay is private');
    await stranger.goto(user.url());
    await sees(stranger, '#notices', /is private/);
    await cell(user, 4, 4).click();
    await seesCounter(stranger, 'Moves', '1');
    await Promise.all([user.close(), stranger.close()]);
  });
});
