// Follows a game's event stream. It is read with fetch, because EventSource hides the heartbeats that tell a quiet
// game from a dead connection, and gives up for good on a 503.

/** @import {Snapshot} from './types.js' */
import { backoffMs, currentToken, pause, request } from './api.js';
import { claimStream, mayStream, streamLimit } from './stream-limit.js';

/** The service sends a heartbeat every 15 s. */
const LONGEST_SILENCE_MS = 20_000;
const POLL_MS = 1000;

/**
 * @typedef {object} Follower
 * @property {string} path
 * @property {Snapshot} latest
 * @property {(snapshot: any) => void} accept may get a version twice. Events show a spectator's view.
 * @property {boolean} mine
 * @property {boolean} mattersWhileHidden
 * @property {AbortSignal} signal
 */

/**
 * Hands over snapshots until the game has a successor. Rejects if the game was deleted, or the signal aborts.
 * @param {Follower} game
 */
export async function follow(game) {
  const { path, signal } = game;
  const read = async () => game.accept(await request('GET', path, { signal }));
  claimStream();
  for (let failures = 0; !game.latest.nextGameId; signal.throwIfAborted()) {
    if (!mayStream()) {
      if (!document.hidden || game.mattersWhileHidden) await read();
      await pause(POLL_MS);
    } else if (await listen(game)) {
      failures = 0;
      await pause(backoffMs(0));
    } else {
      // This read rejects if the game is gone, and waits out an outage.
      await read();
      await pause(backoffMs(failures++));
    }
  }
}

/**
 * Reads one stream until it ends, breaks or falls silent, and tells whether anything came.
 * @param {Follower} game
 */
async function listen(game) {
  const stream = new AbortController();
  const hangUp = () => stream.abort();
  const whileOpen = { signal: stream.signal };
  game.signal.addEventListener('abort', hangUp, whileOpen);
  streamLimit.addEventListener('change', () => mayStream() || hangUp(), whileOpen);
  // After a change of network the old connection may be dead without ever saying so.
  addEventListener('online', hangUp, whileOpen);

  // An attempt at a challenge is sealed for all but its player.
  const headers = new Headers(game.mine ? { Authorization: `Bearer ${currentToken()}` } : {});
  let silence = setTimeout(hangUp, LONGEST_SILENCE_MS);
  let heard = false;
  for await (const line of lines(`v1${game.path}/events`, { ...whileOpen, headers })) {
    heard = true;
    clearTimeout(silence);
    silence = setTimeout(hangUp, LONGEST_SILENCE_MS);
    if (line.startsWith('data:')) game.accept(JSON.parse(line.slice('data:'.length)));
  }
  clearTimeout(silence);
  hangUp();
  return heard;
}

/** @type {(url: string, init: RequestInit) => AsyncGenerator<string>} */
async function* lines(url, init) {
  try {
    const response = await fetch(url, { ...init, cache: 'no-store' });
    if (!response.ok || !response.body) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const parts = (unfinished + chunk.value).split('\n');
      unfinished = parts.pop() ?? '';
      yield* parts;
    }
  } catch {
    // A broken connection ends the lines, as a closed one does.
  }
}
