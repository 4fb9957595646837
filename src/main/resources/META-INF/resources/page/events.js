// Follows a game's event stream. EventSource gives up for good on a 503, so the reconnecting is done here.

/** @import {Snapshot} from './types.js' */
import { backoffMs, pause, request } from './api.js';

/**
 * Hands over snapshots until the game has a successor, or `signal` aborts. Rejects if the game was deleted.
 * A version may come twice. Events show a spectator's view: their `you` and `invite` are null.
 * @template {Snapshot} G
 * @param {string} gamePath
 * @param {(snapshot: G) => void} onSnapshot
 * @param {AbortSignal} signal
 */
export async function follow(gamePath, onSnapshot, signal) {
  let hasSuccessor = false;
  /** @param {G} snapshot */
  const take = (snapshot) => {
    hasSuccessor = snapshot.nextGameId !== null;
    onSnapshot(snapshot);
  };

  for (let failures = 0; ; failures++) {
    while (document.hidden && !signal.aborted) await visibilityChange(signal);
    if (signal.aborted) return;
    const opened = await listen(`v1${gamePath}/events`, take, signal);
    if (hasSuccessor || signal.aborted) return;
    if (opened) failures = 0;
    // A stream does not tell why it failed. This read does, and it waits out an outage.
    else take(await request('GET', gamePath, { signal }));
    await pause(backoffMs(failures));
  }
}

/**
 * Reads one stream to its end, and tells whether it ever opened. A tab that is hidden lets go of its stream,
 * because browsers allow only six HTTP/1.1 connections to a host.
 * @type {(url: string, onSnapshot: (snapshot: any) => void, signal: AbortSignal) => Promise<boolean>}
 */
async function listen(url, onSnapshot, signal) {
  const source = new EventSource(url);
  const ended = new AbortController();
  let opened = false;
  source.onopen = () => (opened = true);
  source.onmessage = (event) => onSnapshot(JSON.parse(event.data));
  source.onerror = () => ended.abort();
  // After a change of network the old connection may be dead without ever saying so.
  addEventListener('online', () => ended.abort(), { signal: ended.signal });
  await visibilityChange(AbortSignal.any([signal, ended.signal]));
  ended.abort();
  source.close();
  return opened;
}

/**
 * Resolves when the tab is hidden or shown, or `signal` aborts.
 * @type {(signal: AbortSignal) => Promise<unknown>}
 */
function visibilityChange(signal) {
  return new Promise((resolve) => {
    document.addEventListener('visibilitychange', resolve, { once: true, signal });
    signal.addEventListener('abort', resolve, { once: true });
  });
}
