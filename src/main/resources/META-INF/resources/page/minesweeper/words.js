/** @import {Minesweeper, MinesweeperSettings} from '../types.js' */
import { capitalized, count, exactTime } from '../ui/format.js';

/** @param {MinesweeperSettings} settings */
export function describeBoard({ preset, rows, cols, mines, noGuess }) {
  const name = preset ? capitalized(preset) : `${cols} × ${rows}, ${count(mines, 'mine')}`;
  return noGuess ? `${name}, no guessing` : name;
}

/** @type {(game: Minesweeper, mine: boolean) => string[]} */
export function describeGame(game, mine) {
  if (game.finishedAt) return [ending(game), result(game)];
  const board = `${describeBoard(game.settings)} · ${describeKind(game)}`;
  if (!mine) return ['Watching', board];
  if (game.status === 'ready') return ['Pick any tile', board];
  return [game.settings.winByFlags ? 'Flag every mine' : 'Mind the mines', board];
}

/** @param {Minesweeper} game */
function describeKind({ challengeId, settings, ranked }) {
  if (challengeId) return 'challenge';
  if (settings.shared) return 'shared';
  return ranked ? 'ranked' : 'unranked';
}

/** @type {Record<string, string>} */
const ENDINGS = { mine: 'Boom.', resigned: 'Given up', restarted: 'Restarted', timeout: 'Out of time' };

/** @param {Minesweeper} game */
const ending = ({ status, endReason }) => (status === 'won' ? 'Cleared!' : (ENDINGS[endReason ?? ''] ?? 'Lost'));

/** @param {Minesweeper} game */
export function describeState(game) {
  if (game.endReason === 'mine') return 'Lost';
  if (game.finishedAt) return ending(game);
  return game.startedAt ? 'In play' : 'Not started';
}

/** @param {Minesweeper} game */
function result({ stats, elapsedMs, challengeId }) {
  if (!stats && challengeId) return `${exactTime(elapsedMs)} · the mines stay secret`;
  if (!stats) return 'No tile was opened';
  const progress = stats.solvedBbbv < stats.bbbv ? `${stats.solvedBbbv} of ${stats.bbbv}` : stats.bbbv;
  const speed = stats.bbbvPerSecond === null ? '' : ` · ${stats.bbbvPerSecond.toFixed(2)} 3BV/s`;
  return `${exactTime(elapsedMs)} · 3BV ${progress}${speed}`;
}

/** @type {Record<string, string>} */
const CELLS = {
  '.': 'hidden',
  _: 'opening',
  F: 'flagged',
  '?': 'question mark',
  0: 'clear',
  X: 'exploded mine',
  '*': 'mine',
  '!': 'wrong flag',
};

/** @param {string} symbol */
export const describeCell = (symbol) => CELLS[symbol] ?? `${count(Number(symbol), 'mine')} near`;
