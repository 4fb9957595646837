/** @import {LiveGame} from '../live-game.js' */
/** @import {Cell, Minesweeper, Move} from '../types.js' */
/** @import {Advice} from './advice.js' */
import { cellsOf } from '../history.js';
import { count, place } from '../ui/format.js';
import { listenForPresses } from '../ui/grid-input.js';
import { Grid } from '../ui/grid.js';
import { announce } from '../ui/notices.js';
import { describeCell } from './words.js';

/** The page's own symbol, for a cell whose reveal is on its way. */
const OPENING = '_';
const MARKS = { flag: 'F', question: '?', none: '.' };
/** @type {Record<string, Move['mark']>} */
const NEXT_MARK = { '.': 'flag', F: 'question', '?': 'none' };

/** @type {(symbol: string) => boolean} */
const isOpen = (symbol) => symbol >= '0' && symbol <= '8';
/** @type {(symbol: string) => boolean} */
const canChord = (symbol) => isOpen(symbol) || symbol === OPENING;
/** @type {(symbol: string) => boolean} */
const canOpen = (symbol) => symbol === '.' || symbol === '?';

/** @type {(game: LiveGame<Minesweeper>, advice: Advice, isFlagging: () => boolean) => Grid} */
export function minesweeperBoard(game, advice, isFlagging) {
  const grid = new Grid('Minefield', game.latest.settings);
  let board = game.shown.board;

  /** @param {Cell} cell */
  function open(cell) {
    const isHinted = advice.hinted.some(({ row, col }) => row === cell.row && col === cell.col);
    if (isHinted && board[cell.row][cell.col] === 'F') play({ type: 'flag', ...cell, mark: 'none' });
    if (canOpen(board[cell.row][cell.col])) play({ type: 'reveal', ...cell });
    else chord(cell);
  }

  /** @param {Cell} cell */
  function chord(cell) {
    if (canChord(board[cell.row][cell.col])) play({ type: 'chord', ...cell });
  }

  /**
   * Names the mark instead of sending `cycle`, so that what was drawn ahead is what the service does.
   * @param {Cell} cell
   */
  function mark(cell) {
    const next = NEXT_MARK[board[cell.row][cell.col]];
    if (next) play({ type: 'flag', ...cell, mark: next });
  }

  /** @param {Cell} cell */
  const markOrChord = (cell) => (canChord(board[cell.row][cell.col]) ? chord(cell) : mark(cell));

  /** @param {Move} move */
  async function play(move) {
    if (!game.playable) return;
    const before = game.latest.board;
    await game.move(move);
    if (game.queue.pending.length > 0 || game.latest.finishedAt) return;
    const opened = countOpen(board) - countOpen(before);
    announce(`${opened > 1 ? `${count(opened, 'tile')} opened, ` : ''}${describeCell(board[move.row][move.col])}`);
  }

  listenForPresses(grid, {
    primary: (cell) => (isFlagging() ? markOrChord(cell) : open(cell)),
    secondary: mark,
    long: markOrChord,
    both: chord,
  });

  game.onChange(() => {
    const before = board;
    board = position(game);
    if (!game.mine || game.past) grid.scrollTo(firstDifference(before, board));
    const odds = advice.odds;
    grid.draw((row, col) => {
      const symbol = board[row][col];
      const chance = odds && canOpen(symbol) ? odds[row][col] : null;
      return chance === null ? symbol : symbol + percent(chance);
    }, paint);
    grid.highlight('hinted', advice.hinted);
    grid.highlight('stepped', cellsOf(game.past?.actions ?? []));
    grid.element.classList.toggle('playable', game.playable);
    grid.element.classList.toggle('cleared', game.shown.status === 'won');
  });
  return grid;
}

/**
 * The shown board, with the moves that have no answer yet.
 * @type {(game: LiveGame<Minesweeper>) => string[]}
 */
function position(game) {
  const pending = game.playable ? game.queue.pending.flatMap(({ body }) => body?.moves ?? []) : [];
  return pending.reduce(drawnAhead, game.shown.board);
}

/** @param {LiveGame<Minesweeper>} game */
export const minesLeft = (game) => game.shown.minesLeft + countFlags(game.shown.board) - countFlags(position(game));

/** @type {(board: string[]) => number} */
const countFlags = (board) => board.join('').split('F').length - 1;

/** @type {(before: string[], after: string[]) => Cell | undefined} */
function firstDifference(before, after) {
  const row = after.findIndex((line, row) => line !== before[row]);
  return row < 0 ? undefined : { row, col: [...after[row]].findIndex((symbol, col) => symbol !== before[row][col]) };
}

/**
 * The board with a move that has no answer yet. An event may already have shown it, and then this changes nothing.
 * @type {(board: string[], move: Move) => string[]}
 */
function drawnAhead(board, { type, row, col, mark }) {
  const line = board[row];
  const put = (/** @type {string} */ symbol) => board.with(row, line.slice(0, col) + symbol + line.slice(col + 1));
  if (mark && line[col] in NEXT_MARK) return put(MARKS[mark]);
  return type === 'reveal' && canOpen(line[col]) ? put(OPENING) : board;
}

/** @type {(board: string[]) => number} */
const countOpen = (board) => board.join('').replace(/\D/g, '').length;

/**
 * Only a certainty reads as 0 or 100.
 * @type {(chance: number) => number}
 */
export const percent = (chance) =>
  chance % 1 === 0 ? 100 * chance : Math.max(1, Math.min(Math.round(100 * chance), 99));

/**
 * A look is a cell's symbol, followed by its chance of a mine while the heat map is on.
 * @type {(element: HTMLElement, look: string, cell: Cell) => void}
 */
function paint(element, look, cell) {
  const [symbol, odds] = [look[0], look.slice(1)];
  element.dataset.symbol = symbol;
  element.classList.toggle('open', isOpen(symbol));
  element.classList.toggle('heated', odds !== '');
  element.classList.toggle('safe', odds === '0');
  if (odds) element.style.setProperty('--odds', odds);
  element.textContent = odds || (/[1-8?]/.test(symbol) ? symbol : '');
  element.ariaLabel = `${describeCell(symbol)}${odds && `, ${odds}% risk`}, ${place(cell)}`;
}
