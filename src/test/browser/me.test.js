import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { api, eventually, origin } from './support/harness.js';
import {
  button,
  cell,
  confirm,
  OPENED,
  openedField,
  sees,
  seesBoard,
  seesCounter,
  seesHeadline,
  tokenOf,
  visitorAt,
} from './support/playing.js';

async function openMe(page) {
  await page.getByRole('link', { name: 'Me', exact: true }).click();
  await seesHeadline(page, 'Me');
}

async function deviceLink(page) {
  await openMe(page);
  await button(page, 'Add a device').click();
  const link = await page.getByLabel('Link for your other device').inputValue();
  await confirm(page, 'Close');
  return link;
}

describe('me', () => {
  it('keeps a name, and counts finished games', async () => {
    const page = await visitorAt('/');
    const token = await tokenOf(page);
    // With one safe tile, the first click wins.
    for (let wins = 0; wins < 2; wins++) {
      const { id } = await api('POST', '/minesweeper/games', { body: { rows: 1, cols: 2, mines: 1 }, token });
      await api('POST', `/minesweeper/games/${id}/reveal`, { body: { row: 0, col: 0 }, token });
    }
    await eventually(async () => (await api('GET', '/minesweeper/stats', { token })).items[0]?.played, 2);
    await openMe(page);
    assert.deepEqual(await page.locator('tbody tr > *').allTextContents(), ['Custom', '2', '2', '–', '2', '2']);
    await page.getByRole('textbox').fill(' Åsa ');
    await button(page, 'Save').click();
    await sees(page, '#notices', 'Your name is saved.');
    await page.reload();
    assert.equal(await page.getByRole('textbox').inputValue(), 'Åsa');
  });

  it('brings a second device in, and signs it out', async () => {
    const first = await openedField();
    const link = await deviceLink(first);
    const second = await visitorAt(link, { expectedErrors: /status of 401/ });
    await button(second, 'Sign in').click();
    await seesHeadline(second, 'Me');
    assert.equal(second.url(), `${origin}/#/me`);
    await second.getByRole('link', { name: 'Minesweeper' }).click();
    await seesBoard(second, OPENED);

    await button(first, 'Sign out the others').click();
    await confirm(first, 'Sign them out');
    await first.getByText('Only this browser can play as you').waitFor();
    await cell(second, 4, 4).click({ button: 'right' });
    await seesHeadline(second, 'You were not recognised');
    await seesHeadline(await visitorAt(link, { expectedErrors: /status of 401/ }), 'This link no longer works');
  });

  it('deletes the player, and plays on as a new one', async () => {
    const page = await openedField();
    const before = await tokenOf(page);
    await openMe(page);
    await button(page, 'Delete my player').click();
    await confirm(page, 'Delete for good');
    await page.getByRole('link', { name: 'Play a game' }).click();
    await seesCounter(page, 'Moves', '0');
    await assert.rejects(api('GET', '/players/me', { token: before }), /unauthorized/);
  });
});
