import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually } from './support/harness.js';
import {
  button,
  cell,
  sees,
  seesBoard,
  seesHeadline,
  SMALL_FIELD,
  visitorAt,
  visitorPlaying,
} from './support/playing.js';

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const focusedLabel = (page) => page.evaluate(() => document.activeElement.ariaLabel);

describe('accessibility', () => {
  it('plays Minesweeper by keyboard alone, and says what happened', async () => {
    const page = await visitorPlaying('minesweeper', { layout: SMALL_FIELD });
    await button(page, 'Flag mode').focus();
    await press(page, 'Tab', 'ArrowUp');
    assert.equal(await focusedLabel(page), 'hidden, row 1, column 1');
    await press(page, 'End', 'Enter');
    await sees(page, '#announcements', '16 tiles opened, clear');
    await press(page, 'Control+End', 'f');
    assert.equal(await focusedLabel(page), 'flagged, row 5, column 5');
    await press(page, 'ArrowUp', 'Space', 'ArrowDown', 'ArrowLeft');
    await eventually(() => focusedLabel(page), '2 mines near, row 5, column 4');
    await press(page, 'Tab', 'Enter', 'Tab', 'Enter');
    await seesHeadline(page, 'Pick any tile');
    assert.equal(await focusedLabel(page), 'hidden, row 1, column 1', 'a restart puts the focus on the new board');
  });

  it('plays tic-tac-toe by keyboard', async () => {
    const page = await visitorPlaying('tictactoe', {});
    await cell(page, 0, 0).focus();
    await press(page, 'Enter', 'ArrowRight', 'ArrowDown', 'Space');
    await seesBoard(page, ['X..', '.O.', '...']);
    await sees(page, '#announcements', 'Last move: O, row 2, column 2');
  });

  it('keeps the focus nearby when its button is disabled', async () => {
    const page = await visitorPlaying('tictactoe', {});
    await cell(page, 0, 0).click();
    await sees(page, '.position', '1 / 1');
    await button(page, 'Undo').press('Enter');
    await eventually(() => button(page, 'Undo').isDisabled(), true);
    assert.equal(await page.evaluate(() => document.activeElement.className), 'tools');
  });

  it("starts in the system's theme, and remembers a switch from the first paint", async () => {
    const page = await visitorAt('/#/games', { colorScheme: 'dark' });
    const theme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
    assert.equal(await theme(), 'dark');
    await button(page, 'Switch between light and dark').click();
    await page.route('**/main.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await page.reload();
    assert.equal(await theme(), 'light');
  });
});
