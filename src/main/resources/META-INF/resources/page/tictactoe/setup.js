/** @import {TicTacToe} from '../types.js' */
import { startGame } from '../navigation.js';
import { stored } from '../stored.js';
import { card, choice, form, numberField, toggle } from '../ui/controls.js';
import { h } from '../ui/dom.js';

const SIDES = { least: 3, most: 25 };
const OPPONENTS = { computer: 'Computer', remote: 'A friend', local: 'One screen' };
const LEVELS = { easy: 'Easy', medium: 'Medium', fair: 'Fair', tough: 'Tough', hard: 'Hard' };
const SIZES = { 3: '3 × 3', 7: '7 × 7', 15: '15 × 15', custom: 'Custom' };
/** @type {Record<string, number>} */
const WIN_LENGTHS = { 3: 3, 7: 4, 15: 5 };

/** @type {(current: TicTacToe['settings'], signal: AbortSignal) => HTMLElement} */
export function setupCard(current, signal) {
  const { rows, cols, winLength } = current;
  const isCustom = rows !== cols || WIN_LENGTHS[rows] !== winLength;
  const level = choice('Level', 'level', LEVELS, current.level ?? 'medium');
  const order = choice('You move', 'playAs', { X: 'First', O: 'Second' }, current.playAs ?? 'X');
  const custom = h(
    'fieldset',
    { class: 'fields', 'aria-label': 'Custom board' },
    numberField('Columns', 'cols', cols, SIDES.least, SIDES.most),
    numberField('Rows', 'rows', rows, SIDES.least, SIDES.most),
    numberField('In a row', 'winLength', winLength, SIDES.least, SIDES.most),
  );
  const exact = toggle('Exact rows', 'A longer row does not win', 'exact', current.exact);
  const element = form(
    'Start',
    (values) => startGame('tictactoe', settingsOf(values), signal),
    choice('Opponent', 'opponent', OPPONENTS, current.opponent),
    level,
    order,
    choice('Board', 'size', SIZES, isCustom ? 'custom' : String(rows)),
    custom,
    exact,
  );

  function showWhatApplies() {
    const values = new FormData(element);
    level.hidden = values.get('opponent') !== 'computer';
    order.hidden = values.get('opponent') === 'local';
    exact.hidden = exact.control.disabled = values.get('size') === '3';
    custom.hidden = custom.disabled = values.get('size') !== 'custom';
  }
  element.addEventListener('change', showWhatApplies);
  showWhatApplies();
  return card('New game', element);
}

/** @param {Record<string, string>} values */
function settingsOf({ size, rows = size, cols = size, winLength, exact, opponent, level, playAs }) {
  const board = { rows: +rows, cols: +cols, winLength: WIN_LENGTHS[size] ?? +winLength, exact: Boolean(exact) };
  return { ...board, opponent, level, playAs };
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
