// Visits every screen and checks it with axe. With SCREENSHOTS naming a folder, it saves a picture of each there too.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { api, eventually } from './support/harness.js';
import {
  button,
  cell,
  clearByLogic,
  clickQuickly,
  confirm,
  gamePath,
  openedField,
  PHONE,
  play,
  sees,
  seesHeadline,
  tokenOf,
  toNextGame,
  visitorAt,
  visitorPlaying,
  visitorWith,
} from './support/playing.js';

const { SCREENSHOTS } = process.env;
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const LOOKS = {
  'desktop-light': { ...DESKTOP, colorScheme: 'light' },
  'phone-dark': { ...PHONE, colorScheme: 'dark' },
  ...(SCREENSHOTS && {
    'desktop-dark': { ...DESKTOP, colorScheme: 'dark' },
    'phone-light': { ...PHONE, colorScheme: 'light' },
  }),
};

async function named(name) {
  const { token } = await api('POST', '/players');
  await api('PATCH', '/players/me', { body: { name }, token });
  return token;
}

/** Each scene leads a browser with these options through some screens, and calls `look` on each. */
const SCENES = {
  async alone(options, look) {
    const page = await openedField(options);
    await cell(page, 4, 4).click({ button: 'right' });
    await button(page, 'Heat map').click();
    await eventually(() => page.locator('.heated').count(), 8);
    await look(page, 'heat-map');
    await button(page, 'About').click();
    await look(page, 'about');
    await confirm(page, 'Close');
    await button(page, 'Restart').click();
    await look(page, 'question');
    await confirm(page, 'Keep playing');
    await page.getByRole('link', { name: 'Tic-tac-toe' }).click();
    await page.locator('.legal').first().click();
    await sees(page, '.position', '1 / 1');
    await look(page, 'computer');
    await page.getByRole('link', { name: 'My games' }).click();
    await eventually(() => page.locator('.tag').count(), 2);
    await look(page, 'my-games');
    await page.goto('/#/nowhere');
    await seesHeadline(page, 'No such page');
    await look(page, 'dead-end');
  },

  async firstVisit(options, look) {
    const page = await visitorAt('/', options);
    await button(page, 'Start my attempt').waitFor();
    await button(page, 'Custom Any size').waitFor();
    await look(page, 'first-screen');
  },

  async strangers(options, look) {
    const rival = await named('Noor');
    const terms = { rows: 13, cols: 13, winLength: 5, rated: true };
    const { id } = await api('POST', '/tictactoe/seeks', { body: terms, token: rival });
    const page = await visitorWith(await named('Jonas'), '/#/lobby', options);
    const seek = page.getByRole('button', { name: 'Noor' });
    await seek.waitFor();
    await look(page, 'lobby');

    await toNextGame(page, () => seek.click());
    const asRival = (name, body) => api('POST', `/tictactoe/games/${id}/${name}`, { body, token: rival });
    for (const [row, col] of [
      [6, 6],
      [6, 7],
      [5, 5],
      [7, 7],
      [5, 7],
      [5, 6],
    ]) {
      const { turn, you, version } = await api('GET', gamePath(page), { token: rival });
      await (turn === you ? asRival('move', { row, col }) : play(page, row, col));
      await sees(page, '.position', `${version + 1} / ${version + 1}`);
    }
    await look(page, 'rated-game');
    await asRival('draw', { action: 'offer' });
    await button(page, 'Decline').waitFor();
    await look(page, 'draw-offer');
    await asRival('resign');
    await page.getByText('(+162)').waitFor();
    await look(page, 'rated-win');

    await toNextGame(page, () => button(page, 'New opponent').click());
    await look(page, 'seeking');
    await button(page, 'Cancel').click();
    await page.getByRole('link', { name: 'Me', exact: true }).click();
    await seesHeadline(page, 'Me');
    await look(page, 'me');
    await button(page, 'Add a device').click();
    await look(
      await visitorAt(await page.getByLabel('Link for your other device').inputValue(), options),
      'new-device',
    );
  },

  async friend(options, look) {
    await look(await visitorPlaying('tictactoe', { opponent: 'remote' }, options), 'invite');
  },

  async race(options, look) {
    const page = await visitorWith(await named('Jonas'), '/#/games', options);
    const body = { name: 'Friday race', preset: 'intermediate', race: true };
    const { id } = await api('POST', '/minesweeper/challenges', { body, token: await tokenOf(page) });
    for (const [name, rounds] of Object.entries({ Noor: 3, Mei: 1 })) {
      const token = await named(name);
      const attempt = await api('POST', `/minesweeper/challenges/${id}/attempt`, { token });
      await clearByLogic(`/minesweeper/games/${attempt.id}`, token, rounds);
    }
    await page.getByRole('link', { name: 'Challenges' }).click();
    await seesHeadline(page, 'Challenges');
    await look(page, 'challenges');
    await page.getByRole('link', { name: 'Friday race' }).click();
    await page.getByText('Noor').waitFor();
    await look(page, 'race');
    await toNextGame(page, () => button(page, 'Start my attempt').click());
    await page.locator('.entry[aria-current="true"]').waitFor();
    await look(page, 'attempt');
  },

  async sharedBoard(options, look) {
    const page = await visitorPlaying('minesweeper', { layout: Array(9).fill('*..*..*..'), shared: true }, options);
    const invite = (await page.getByLabel('Invite link').inputValue()).split('/').at(-1);
    const token = await named('Mei');
    await api('POST', `${gamePath(page)}/join`, { body: { invite }, token });
    await api('POST', `${gamePath(page)}/reveal`, { body: { row: 4, col: 8 }, token });
    await clickQuickly(page, [2, 1], [3, 1], [3, 0, 'right']);
    await page.getByText('3 clicks').waitFor();
    await look(page, 'shared-board');
  },
};

async function passesAxe(page, screen) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], preload: false }));
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  assert.deepEqual({ screen, faults }, { screen, faults: [] });
}

describe('every screen passes axe, and fits its window', () => {
  for (const [lookName, options] of Object.entries(LOOKS)) {
    for (const [name, scene] of Object.entries(SCENES)) {
      it(`${name}, ${lookName}`, () =>
        scene(options, async (page, screen) => {
          if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${screen}-${lookName}.png`, fullPage: true });
          await passesAxe(page, screen);
          assert.ok(
            (await page.evaluate(() => document.documentElement.scrollWidth)) <= options.viewport.width,
            screen,
          );
        }));
    }
  }
});
