import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, it } from 'node:test';
import { api, eventually, newVisitor, origin } from './support/harness.js';
import { button, visitorAt } from './support/playing.js';
import { OPERATOR_KEY, SERVICE_KEY } from './support/service.js';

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
async function execute(page, operationId, { id, takesBody = true } = {}) {
  const operation = page.locator(`.opblock[id$="-${operationId}"]`);
  await operation.locator('.opblock-summary-control').click();
  if (id) await operation.locator('[data-param-name="id"] input').fill(id);
  const editor = operation.locator('textarea.body-param__text');
  if (takesBody) await eventually(() => editor.inputValue(), /^\{/);
  await button(operation, 'Execute').click();
  const shown = operation.locator('.live-responses-table tbody');
  const reply = JSON.parse(await shown.locator('.highlight-code pre').textContent());
  return { status: Number(await shown.locator('.response-col_status').textContent()), reply };
}

/** Fills in Swagger UI's Authorize dialog, by the names of the contract's schemes. */
async function authorize(page, credentials) {
  await page.locator('.auth-wrapper .authorize').click();
  for (const [scheme, value] of Object.entries(credentials)) {
    const form = page.locator('.auth-container', { has: page.locator(`h4 code:text-is("${scheme}")`) });
    await form.locator('input').fill(value);
    await form.locator('.authorize').click();
  }
  await page.locator('.auth-container .btn-done').first().click();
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

    await authorize(page, { token });
    const revealed = await execute(page, 'revealMinesweeperCell', { id });
    assert.deepEqual([revealed.status, revealed.reply.moves], [200, 1]);
    assert.deepEqual((await api('GET', `/minesweeper/games/${id}`)).board, revealed.reply.board);
  });

  it("Swagger UI calls for a backend's user in a group, and as the operator", async () => {
    const backend = await newVisitor();
    await backend.goto('/q/swagger-ui/');
    await authorize(backend, { token: SERVICE_KEY, user: 'from-swagger', group: 'readers' });
    const sent = backend.waitForRequest('**/v1/players/me');
    assert.equal((await execute(backend, 'getOwnPlayer', { takesBody: false })).reply.externalId, 'from-swagger');
    assert.equal((await sent).headers()['gridplay-group'], 'readers');

    const operator = await newVisitor();
    await operator.goto('/q/swagger-ui/');
    await authorize(operator, { token: OPERATOR_KEY });
    assert.equal((await execute(operator, 'getResults', { takesBody: false })).status, 200);
  });
});
