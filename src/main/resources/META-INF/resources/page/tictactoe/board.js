/** @import {LiveGame} from '../live-game.js' */
/** @import {Cell, Side, TicTacToe} from '../types.js' */
import { stored } from '../stored.js';
import { h, svg } from '../ui/dom.js';
import { place } from '../ui/format.js';
import { listenForPresses } from '../ui/grid-input.js';
import { Grid } from '../ui/grid.js';
import { icon } from '../ui/icons.js';
import { announce } from '../ui/notices.js';
import { markOf, other } from './words.js';

const OVERSHOOT = 0.28;

/**
 * The shown position, with the moves that have no answer yet. An event may already have shown one of them.
 * @type {(game: LiveGame<TicTacToe>) => {board: string[][], turn: Side | null}}
 */
export function position(game) {
  const board = game.shown.board.map((row) => [...row]);
  const againstComputer = game.shown.settings.opponent === 'computer';
  let { turn } = game.shown;
  for (const { name, body } of game.playable ? game.queue.pending : []) {
    if (name !== 'move' || !turn || board[body.row][body.col] !== '.') continue;
    board[body.row][body.col] = turn;
    // The computer answers in the same reply, so the next click is this side's again.
    if (!againstComputer) turn = other(turn);
  }
  return { board, turn };
}

/** @type {(game: LiveGame<TicTacToe>, you: Side | null) => HTMLElement} */
export function ticTacToeBoard(game, you) {
  const { settings } = game.latest;
  const grid = new Grid('Board', settings);
  const stroke = svg('path', { pathLength: 1 });
  const viewBox = `-0.5 -0.5 ${settings.cols} ${settings.rows}`;
  const winningLine = svg('svg', { class: 'winning-line', viewBox, 'aria-hidden': 'true' }, stroke);
  let announced = game.latest.moves;

  /** The position, with a `turn` only if this browser may take it. */
  function options() {
    const { board, turn } = position(game);
    return { board, turn: game.playable && (!you || you === turn) ? turn : null };
  }

  /** @type {(element: HTMLElement, look: string, cell: Cell) => void} */
  function paint(element, [symbol, mover], cell) {
    const isFree = symbol === '.';
    const side = isFree ? mover : symbol;
    // A free cell holds the mark that a click would place, which shows under the pointer.
    const mark = side === 'X' || side === 'O' ? markOf(side, settings) : null;
    element.dataset.symbol = symbol;
    element.dataset.side = side;
    element.classList.toggle('legal', isFree && mark !== null);
    element.replaceChildren(mark ? icon(mark.shape) : '');
    element.ariaLabel = `${isFree ? 'free' : mark?.name}, ${place(cell)}`;
  }

  listenForPresses(grid, {
    primary(cell) {
      const { board, turn } = options();
      if (turn && board[cell.row][cell.col] === '.') game.command('move', cell);
    },
  });

  game.onChange(() => {
    const { board, turn } = options();
    const { line, lastMove, moves } = game.shown;
    const marks = stored.marks.get();
    grid.draw((row, col) => board[row][col] + ((board[row][col] === '.' && turn) || '-') + marks, paint);
    grid.highlight('last', lastMove ? [lastMove] : []);
    grid.highlight('winning', line ?? []);
    winningLine.classList.toggle('drawn', line !== null);
    if (line) stroke.setAttribute('d', strokeThrough(line));
    if (lastMove && moves !== announced) {
      announce(`Last move: ${grid.at(lastMove).ariaLabel}`);
      grid.scrollTo(lastMove);
      if (you && turn) grid.at(lastMove).scrollIntoView({ block: 'nearest' });
    }
    announced = moves;
  });
  requestAnimationFrame(() => grid.scrollTo(game.shown.lastMove ?? undefined));
  return h('div', { class: 'scroller' }, h('div', { class: 'overlaid' }, grid.element, winningLine));
}

/**
 * A path along the run, reaching a little past the centres of its ends.
 * @param {Cell[]} line
 */
function strokeThrough(line) {
  const [first, second] = line;
  /** @param {number} steps */
  const point = (steps) =>
    `${first.col + steps * (second.col - first.col)} ${first.row + steps * (second.row - first.row)}`;
  return `M${point(-OVERSHOOT)}L${point(line.length - 1 + OVERSHOOT)}`;
}
