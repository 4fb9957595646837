/** @import {Rules, TicTacToe} from '../types.js' */
import { startGame } from '../navigation.js';
import { stored } from '../stored.js';
import { card, choice, form, numberField, toggle } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { clockChoice, CLOCKS } from './clocks.js';

const SIDES = { least: 3, most: 25 };
const OPPONENTS = { computer: 'Computer', remote: 'A friend', local: 'One screen' };
const LEVELS = { easy: 'Easy', medium: 'Medium', fair: 'Fair', tough: 'Tough', hard: 'Hard' };
const SIZES = { 3: '3 × 3', 7: '7 × 7', 15: '15 × 15', custom: 'Custom' };
/** @type {Record<string, number>} */
const WIN_LENGTHS = { 3: 3, 7: 4, 15: 5 };

/** @type {(current: TicTacToe['settings'], signal: AbortSignal) => HTMLElement} */
export function setupCard(current, signal) {
  const level = choice('Level', 'level', LEVELS, current.level ?? 'medium');
  const order = choice('You move', 'playAs', { X: 'First', O: 'Second', random: 'By chance' }, current.playAs ?? 'X');
  const clock = clockChoice(Object.keys(CLOCKS), current.clock);

  /** @param {Record<string, string>} values */
  function start({ opponent, level, playAs, clock, ...board }) {
    return startGame('tictactoe', { ...rulesOf(board), opponent, level, playAs, clock: CLOCKS[clock] }, signal);
  }

  /** @param {string} opponent */
  function showWhatApplies(opponent) {
    level.hidden = level.disabled = opponent !== 'computer';
    order.hidden = order.disabled = opponent === 'local';
    clock.hidden = clock.disabled = opponent !== 'remote';
  }
  showWhatApplies(current.opponent);

  const opponent = choice('Opponent', 'opponent', OPPONENTS, current.opponent, showWhatApplies);
  return card('New game', form('Start', start, opponent, level, clock, order, boardFields(current)));
}

/**
 * The part of a form that `rulesOf` reads.
 * @param {Rules} current
 */
export function boardFields({ rows, cols, winLength, exact }) {
  const size = rows === cols && WIN_LENGTHS[rows] === winLength ? String(rows) : 'custom';
  const custom = h(
    'fieldset',
    { class: 'fields', 'aria-label': 'Custom board' },
    numberField('Columns', 'cols', cols, SIDES.least, SIDES.most),
    numberField('Rows', 'rows', rows, SIDES.least, SIDES.most),
    numberField('In a row', 'winLength', winLength, SIDES.least, SIDES.most),
  );
  const exactRows = toggle('Exact rows', 'A longer row does not win', 'exact', exact);

  /** @param {string} size */
  function showWhatApplies(size) {
    custom.hidden = custom.disabled = size !== 'custom';
    exactRows.hidden = exactRows.control.disabled = size === '3';
  }
  showWhatApplies(size);
  return h('div', { class: 'column' }, choice('Board', 'size', SIZES, size, showWhatApplies), custom, exactRows);
}

/** @type {(values: Record<string, string>) => Rules} */
export function rulesOf({ size, rows = size, cols = size, winLength, exact }) {
  return { rows: +rows, cols: +cols, winLength: WIN_LENGTHS[size] ?? +winLength, exact: Boolean(exact) };
}

/** @param {() => void} onChange */
export function marksCard(onChange) {
  const labels = { crosses: 'Crosses and noughts', shapes: 'Circles and squares' };
  const marks = choice('On this screen only', 'marks', labels, stored.marks.get(), (value) => {
    stored.marks.set(value);
    onChange();
  });
  return card('Marks', marks);
}
