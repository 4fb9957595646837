import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { newVisitor } from './support/harness.js';
import { startNginx } from './support/nginx.js';
import { button, cell, seesBoard, seesHeadline, toNextGame, visitorAt } from './support/playing.js';
import { startService } from './support/service.js';

describe('behind nginx, under a prefix, with the origins narrowed', () => {
  let service, nginx, root;

  before(async () => {
    service = await startService({
      QUARKUS_HTTP_PROXY_PROXY_ADDRESS_FORWARDING: 'true',
      QUARKUS_HTTP_PROXY_TRUSTED_PROXIES: '127.0.0.1',
      QUARKUS_HTTP_PROXY_ENABLE_FORWARDED_PREFIX: 'true',
      QUARKUS_HTTP_CORS_ORIGINS: 'https://partner.example',
    });
    nginx = await startNginx(service.url);
    root = `${nginx.url}/play/`;
  });

  after(async () => {
    await nginx?.stop();
    await service?.stop();
  });

  it('lets two friends play, each seeing the other move', async () => {
    const host = await visitorAt(`${root}#/tictactoe`);
    await host.getByRole('radio', { name: 'A friend' }).check();
    await toNextGame(host, () => button(host, 'Start').click());
    const guest = await visitorAt(await host.getByLabel('Invite link').inputValue());
    for (const [page, row, col] of [
      [host, 0, 0],
      [guest, 1, 0],
      [host, 0, 1],
      [guest, 1, 1],
      [host, 0, 2],
    ]) {
      await seesHeadline(page, 'Your turn');
      await cell(page, row, col).click();
    }
    await seesBoard(guest, ['XXX', 'OO.', '...']);
  });

  it('makes calls from Swagger UI', async () => {
    const page = await newVisitor();
    await page.goto(`${root}q/swagger-ui`);
    await page.locator('.opblock-post [data-path="/v1/players"]').click();
    const [reply] = await Promise.all([page.waitForResponse(/v1\/players$/), button(page, 'Execute').click()]);
    assert.deepEqual([reply.url(), reply.status()], [`${root}v1/players`, 201]);
  });

  it('gives links that stay under the prefix', async () => {
    const follow = (path) => fetch(new URL(path, root));
    const created = await fetch(`${root}v1/minesweeper/games`, { method: 'POST' });
    assert.equal((await follow(created.headers.get('Location'))).status, 200);
    const problem = await (await follow('v1/nothing')).json();
    assert.match(await (await follow(problem.type)).text(), /^not-found\n/);
    assert.equal((await follow('q/metrics')).status, 404);
  });
});
