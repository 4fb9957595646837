import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, it } from 'node:test';
import { api, eventually, newVisitor, origin } from './support/harness.js';
import { button, visitorAt } from './support/playing.js';

/** Runs in the browser, on the other origin. */
async function playFromAfar(service) {
  const created = await fetch(`${service}/v1/tictactoe/games`, { method: 'POST' });
  const game = new URL(created.headers.get('Location'), service);
  const { token } = await created.json();
  const events = new EventSource(`${game}/events`);
  const nextEvent = () =>
    new Promise((resolve, reject) => Object.assign(events, { onmessage: resolve, onerror: reject }));
  const move = (key, cell) =>
    fetch(`${game}/move`, {
      method: 'POST',
      headers: {
        Authorization: `Bearer ${token}`,
        'Content-Type': 'application/json',
        'Idempotency-Key': key,
        'If-Match': created.headers.get('ETag'),
      },
      body: JSON.stringify(cell),
    });

  await nextEvent();
  const [event, moved] = await Promise.all([nextEvent(), move('first', { row: 1, col: 1 })]);
  const stale = await move('second', { row: 0, col: 0 });
  events.close();
  return {
    tag: moved.headers.get('ETag'),
    hasDate: moved.headers.has('Date'),
    streamed: [event.lastEventId, JSON.parse(event.data).board],
    refusal: (await stale.json()).code,
  };
}

/** Fills in one operation of Swagger UI, runs it, and reads the reply that it shows. */
async function execute(page, operationId, id) {
  const operation = page.locator(`.opblock[id$="-${operationId}"]`);
  await operation.locator('.opblock-summary-control').click();
  if (id) await operation.locator('[data-param-name="id"] input').fill(id);
  const editor = operation.locator('textarea.body-param__text');
  await eventually(() => editor.inputValue(), /^\{/);
  await button(operation, 'Execute').click();
  const shown = operation.locator('.live-responses-table tbody');
  const reply = JSON.parse(await shown.locator('.highlight-code pre').textContent());
  return { status: Number(await shown.locator('.response-col_status').textContent()), reply };
}

describe('other clients in a browser', () => {
  it('a page on another origin plays through CORS and EventSource', async (test) => {
    const elsewhere = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end('Elsewhere'));
    await once(elsewhere.listen(0, '127.0.0.1'), 'listening');
    test.after(() => elsewhere.close());
    const page = await newVisitor({ expectedErrors: /status of 412/ });
    await page.goto(`http://127.0.0.1:${elsewhere.address().port}`);
    assert.deepEqual(await page.evaluate(playFromAfar, origin), {
      tag: '"1"',
      hasDate: true,
      streamed: ['1', ['...', '.X.', '...']],
      refusal: 'stale-version',
    });
  });

  it('Swagger UI, reached from the About box, creates and plays a game with its own examples', async () => {
    const page = await visitorAt('/#/games');
    await button(page, 'About').click();
    await page.getByRole('link', { name: 'Swagger UI' }).click();
    assert.match(await page.locator('.opblock').first().getAttribute('id'), /-createMinesweeperGame$/);
    const created = await execute(page, 'createMinesweeperGame');
    assert.equal(created.status, 201);
    const { id, token } = created.reply;

    await page.locator('.auth-wrapper .authorize').click();
    await page.locator('#auth-bearer-value').fill(token);
    await page.locator('#auth-bearer-value').press('Enter');
    await page.locator('.auth-container .btn-done').first().click();
    const revealed = await execute(page, 'revealMinesweeperCell', id);
    assert.deepEqual([revealed.status, revealed.reply.moves], [200, 1]);
    assert.deepEqual((await api('GET', `/minesweeper/games/${id}`)).board, revealed.reply.board);
  });
});
