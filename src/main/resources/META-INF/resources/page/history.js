/** @import {LiveGame} from './live-game.js' */
/** @import {Action, Cell, HistoryEntry, Page, Snapshot} from './types.js' */
import { request } from './api.js';

const LONGEST_PAGE = 1000;

/**
 * Reads a game's history a page at a time, as far as it is asked for.
 * @type {(game: LiveGame<Snapshot>) => (version: number) => Promise<HistoryEntry>}
 */
export function historyReader(game) {
  /** @type {HistoryEntry[]} */
  const entries = [];
  let next = { cursor: '', version: 0 };
  return async (version) => {
    while (!entries[version]) {
      // The last page has no cursor to go on from, so a page stops short of the latest version.
      const limit = Math.max(1, Math.min(game.latest.version - next.version, LONGEST_PAGE));
      const path = `${game.path}/history?limit=${limit}${next.cursor}`;
      /** @type {Page<HistoryEntry>} */
      const { items, nextCursor } = await request('GET', path, { signal: game.signal });
      for (const entry of items) entries[entry.version] = entry;
      if (nextCursor) {
        next = { cursor: `&cursor=${encodeURIComponent(nextCursor)}`, version: items[0].version + items.length };
      }
    }
    return entries[version];
  };
}

/** @type {(actions: Action[]) => Cell[]} */
export const cellsOf = (actions) =>
  actions.flatMap(({ row, col }) => (row === null || col === null ? [] : { row, col }));
