/** @import {Rules, Side, TicTacToe} from '../types.js' */
import { stored } from '../stored.js';
import { capitalized } from '../ui/format.js';
import { describeClock } from './clocks.js';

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

/** @typedef {(side: Side) => string | null} Names */

/** @type {(side: Side, game: TicTacToe, you: Side | null, nameOf: Names) => string} */
function who(side, { settings }, you, nameOf) {
  if (side === you) return 'You';
  if (you && settings.opponent === 'computer') return 'Computer';
  const name = nameOf(side);
  // Isolated, so that a name in a right-to-left script does not reorder the sentence around it.
  if (name) return `\u2068${name}\u2069`;
  return you ? 'Your opponent' : markOf(side, settings).name;
}

/** @type {(game: TicTacToe, you: Side | null, nameOf?: Names) => string} */
export function headline(game, you, nameOf = () => null) {
  const { status, endReason, turn, winner, settings, players } = game;
  if (status === 'waiting') return settings.playAs ? 'Waiting for a friend' : 'Finding an opponent';
  if (endReason === 'aborted') return players.length < 2 ? 'No opponent' : 'Aborted';
  if (endReason === 'restarted') return 'Restarted';
  if (winner) return winner === you ? 'You win!' : `${who(winner, game, you, nameOf)} wins`;
  if (turn) return turn === you ? 'Your turn' : `${who(turn, game, you, nameOf)} to move`;
  return 'A draw';
}

/** @type {(game: TicTacToe, you: Side | null, nameOf: Names) => string} */
export function detail(game, you, nameOf) {
  const { winner, endReason, undoOfferedBy, drawOfferedBy, settings, rated, players } = game;
  /** @param {Side} side */
  const name = (side) => who(side, game, you, nameOf);
  if (winner && endReason === 'resigned') return `${name(other(winner))} resigned`;
  if (winner && endReason === 'timeout') return `${name(other(winner))} ran out of time`;
  if (endReason === 'agreed') return 'By agreement';
  if (endReason === 'aborted') {
    return players.length < 2 ? 'The search ended before anybody came' : 'It was called off, and counts for nothing';
  }
  if (drawOfferedBy && !endReason) return `${name(drawOfferedBy)} offered a draw`;
  if (undoOfferedBy && !endReason) return `${name(undoOfferedBy)} asked to undo the last move`;
  if (settings.opponent === 'remote') {
    return `${describeRules(settings)} · ${describeClock(settings.clock)}${rated ? ' · rated' : ''}`;
  }
  return you ? `You play ${markOf(you, settings).name} · ${describeMatch(settings)}` : describeMatch(settings);
}
