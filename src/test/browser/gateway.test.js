import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { startGateway } from './support/gateway.js';
import { button, cell, seesCounter, visitorAt } from './support/playing.js';

describe('behind a gateway', () => {
  it('plays, streams and links under a path prefix', async (test) => {
    const { url } = await startGateway(test, '/arcade/play');
    const player = await visitorAt(url);
    await button(player, 'Share').click();
    const link = await player.getByLabel('Link for spectators').inputValue();
    assert.ok(link.startsWith(`${url}#/minesweeper/`), link);
    await button(player, 'Close').click();
    const spectator = await visitorAt(link);
    await cell(player, 4, 4).click();
    await seesCounter(spectator, 'Moves', '1');
    await button(player, 'About').click();
    const swagger = player.getByRole('link', { name: 'Swagger UI' });
    assert.equal(await swagger.evaluate(({ href }) => href), `${url}q/swagger-ui/`);
  });
});
