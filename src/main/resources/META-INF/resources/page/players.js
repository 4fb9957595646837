// Who this browser is, and what others are called.

/** @import {LiveGame} from './live-game.js' */
/** @import {Player, Snapshot} from './types.js' */
import { currentToken, request } from './api.js';

let known = { token: '', id: '' };

/** @type {(signal?: AbortSignal) => Promise<Player>} */
export const readMe = (signal) => request('GET', '/players/me', { needsPlayer: true, signal });

/** Empty for a visitor who is no player yet. */
export async function myId() {
  const token = currentToken();
  if (token !== known.token) known = { token, id: token && (await readMe()).id };
  return known.id;
}

/**
 * A snapshot holds ids only, so the names are read as players join.
 * @type {(game: LiveGame<Snapshot>) => (id: string | undefined) => string | null}
 */
export function namesIn(game) {
  /** @type {Map<string | undefined, string | null>} */
  const names = new Map();
  game.onChange(async () => {
    const ids = game.latest.players.map(({ id }) => id).filter((id) => !names.has(id));
    if (ids.length === 0) return;
    ids.forEach((id) => names.set(id, null));
    const { items } = await request('GET', `/players?id=${ids.join('&id=')}`, { signal: game.signal });
    for (const { id, name } of items) names.set(id, name);
    game.changed();
  });
  return (id) => names.get(id) ?? null;
}
