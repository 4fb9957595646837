/** @import {Rules, Side, TicTacToe} from '../types.js' */
import { stored } from '../stored.js';
import { capitalized } from '../ui/format.js';

/** @type {(side: Side) => Side} */
export const other = (side) => (side === 'X' ? 'O' : 'X');

/**
 * How a side looks and what it is called. The service knows only X and O: the marks are each viewer's own choice.
 * @type {(side: Side, settings: TicTacToe['settings']) => {shape: 'cross' | 'circle' | 'square', name: string}}
 */
export function markOf(side, { first }) {
  if (stored.marks.get() === 'crosses') return { shape: side === 'X' ? 'cross' : 'circle', name: side };
  return side === first ? { shape: 'circle', name: 'Circle' } : { shape: 'square', name: 'Square' };
}

/** @param {Rules} rules */
export const describeRules = ({ rows, cols, winLength, exact }) =>
  `${cols} × ${rows}, ${exact ? 'exactly ' : ''}${winLength} in a row`;

/** @param {TicTacToe['settings']} settings */
export function describeMatch(settings) {
  const { opponent, level } = settings;
  const players = { local: 'One screen', remote: 'Two players' }[opponent] ?? `${capitalized(level ?? '')} computer`;
  return `${players} · ${describeRules(settings)}`;
}

/** @type {(game: TicTacToe, you: Side | null) => string} */
export function headline({ status, endReason, turn, winner, settings }, you) {
  const opponent = settings.opponent === 'computer' ? 'Computer' : 'Your friend';
  if (status === 'waiting') return 'Waiting for a friend';
  if (endReason === 'restarted') return 'Restarted';
  if (winner && winner === you) return 'You win!';
  if (winner) return `${you ? opponent : markOf(winner, settings).name} wins`;
  if (turn && turn === you) return 'Your turn';
  if (turn) return `${you ? opponent : markOf(turn, settings).name} to move`;
  return 'A draw';
}

/** @type {(game: TicTacToe, you: Side | null, mine: boolean) => string} */
export function detail({ winner, endReason, undoOfferedBy, settings }, you, mine) {
  /** @param {Side} side */
  const who = (side) => (side === you ? 'You' : markOf(side, settings).name);
  if (winner && endReason === 'resigned') return `${who(other(winner))} resigned`;
  if (undoOfferedBy && !winner) return `${who(undoOfferedBy)} asked to take back the last move`;
  if (!mine) return `Watching · ${describeMatch(settings)}`;
  return you ? `You play ${markOf(you, settings).name} · ${describeMatch(settings)}` : describeMatch(settings);
}
