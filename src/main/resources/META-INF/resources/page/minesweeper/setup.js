/** @import {MinesweeperSettings} from '../types.js' */
import { startGame } from '../navigation.js';
import { card, form, numberField, once, toggle } from '../ui/controls.js';
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { capitalized } from '../ui/format.js';
import { presets } from './presets.js';

const LONGEST_SIDE = 256;

/**
 * @param {MinesweeperSettings} current
 * @param {AbortSignal} signal
 */
export function setupCard(current, signal) {
  const noGuess = toggle('No guessing', 'Logic alone clears the next board', 'noGuess', current.noGuess);
  const shared = toggle('With friends', 'Invite others to click on it too', 'shared', current.shared);
  const boards = h('div', { class: 'presets' });

  /** @param {object} board */
  const withSwitches = (board) => ({ ...board, noGuess: noGuess.control.checked, shared: shared.control.checked });

  /** @param {object} board */
  const start = (board) => startGame('minesweeper', withSwitches(board), signal);

  /** The current board with the switches as they are now, or null if they were left alone. */
  function changedSettings() {
    const { preset, rows, cols, mines } = current;
    const areAsBefore = noGuess.control.checked === current.noGuess && shared.control.checked === current.shared;
    return areAsBefore ? null : withSwitches({ preset, rows, cols, mines });
  }

  // One listener for all the buttons, so that no second game is made while the first is on its way.
  const choose = once(({ currentTarget: { value } }) => (value ? start({ preset: value }) : askForSize()));

  /** @type {(preset: string | null, size: string) => HTMLElement} */
  const option = (preset, size) =>
    h(
      'button',
      { value: preset ?? '', 'aria-current': String(preset === current.preset), onclick: choose },
      h('b', {}, capitalized(preset ?? 'custom')),
      h('small', {}, size),
    );

  function askForSize() {
    const fields = h(
      'div',
      { class: 'fields' },
      numberField('Columns', 'cols', current.cols, 1, LONGEST_SIDE),
      numberField('Rows', 'rows', current.rows, 1, LONGEST_SIDE),
      numberField('Mines', 'mines', current.mines, 1, LONGEST_SIDE ** 2 - 1),
    );
    openDialog(
      'Custom board',
      h('p', {}, `Up to ${LONGEST_SIDE} tiles a side. Custom boards are not ranked.`),
      form('Start', ({ rows, cols, mines }) => start({ rows: +rows, cols: +cols, mines: +mines }), fields),
    );
  }

  presets().then((items) =>
    boards.append(
      ...items.map(({ preset, rows, cols, mines }) => option(preset, `${cols}×${rows} · ${mines} mines`)),
      option(null, 'Any size'),
    ),
  );

  return { card: card('New game', noGuess, shared, boards), changedSettings };
}
