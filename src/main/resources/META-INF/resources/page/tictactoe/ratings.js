// A snapshot holds no ratings, so they come from each player's statistics, before the game's end and after it.

/** @import {LiveGame} from '../live-game.js' */
/** @import {Side, TicTacToe, TicTacToeRecord} from '../types.js' */
import { pause, request } from '../api.js';
import { describeRules } from './words.js';

const FIRST_RATING = 1500;

/** A result is counted within a second of its end, or ten if a replica is in trouble. */
const SETTLING = { pauseMs: 500, reads: 24 };

/** @type {(game: LiveGame<TicTacToe>) => (side: Side) => string} */
export function ratingsIn(game) {
  const { rated, players, settings, finishedAt } = game.latest;
  /** @type {Map<Side | null, string>} */
  const texts = new Map();
  const ended = new Promise((resolve) => game.onChange(() => game.latest.finishedAt && resolve(null)));

  /** @param {string} id */
  async function read(id) {
    /** @type {{items: TicTacToeRecord[]}} */
    const { items } = await request('GET', `/tictactoe/stats?player=${id}`, { signal: game.signal });
    const record = items.find((item) => item.opponent === 'remote' && describeRules(item) === describeRules(settings));
    return { played: record?.played ?? 0, rating: Math.round(record?.rating ?? FIRST_RATING) };
  }

  /** @param {TicTacToe['players'][0]} player */
  async function track({ id, side }) {
    const before = await read(id);
    texts.set(side, String(before.rating));
    game.changed();
    await ended;
    if (finishedAt || game.latest.endReason === 'aborted') return;
    for (let reads = 0; reads < SETTLING.reads; reads++, await pause(SETTLING.pauseMs)) {
      const { played, rating } = await read(id);
      if (played === before.played) continue;
      texts.set(side, `${rating} (${rating < before.rating ? '−' : '+'}${Math.abs(rating - before.rating)})`);
      return game.changed();
    }
  }

  if (rated && players.length === 2) players.forEach(track);
  return (side) => texts.get(side) ?? '';
}
