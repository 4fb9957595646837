// One game on the screen: its latest snapshot, from replies and events alike, and the commands on their way.

/** @import {Action, Kind, Move, Snapshot} from './types.js' */
import { isRefusal, pause, request } from './api.js';
import { queueOf } from './commands.js';
import { follow } from './events.js';
import { historyReader } from './history.js';
import { go } from './navigation.js';
import { noteServerTime } from './server-time.js';
import { stored } from './stored.js';
import { notify } from './ui/notices.js';

/** How long a watcher sees the result of a game that was restarted, before the next one. */
const RESULT_MS = 3000;

/** @template {Snapshot} G */
export class LiveGame {
  /**
   * An earlier version, while the history is being looked at.
   * @type {{snapshot: G, actions: Action[]} | null}
   */
  past = null;
  /** Whether another person plays against this browser. */
  hasOpponent = false;
  restarting = false;
  /** @type {(() => void)[]} */
  #listeners = [];

  /**
   * @param {Kind} kind
   * @param {G} snapshot
   * @param {string} myId
   * @param {AbortSignal} signal aborts when the game leaves the screen
   */
  constructor(kind, snapshot, myId, signal) {
    this.kind = kind;
    this.latest = snapshot;
    // Events show a spectator's view, so this is kept from the first snapshot, which was read with the token.
    this.mine = snapshot.yours;
    this.myId = myId;
    this.signal = signal;
    this.path = `/${kind}/games/${snapshot.id}`;
    this.entryAt = historyReader(this);
    this.queue = queueOf(this.path);
    this.queue.pending.forEach(({ reply }) => this.#await(reply));
  }

  get shown() {
    return this.past?.snapshot ?? this.latest;
  }

  get playable() {
    return this.mine && !this.past && !this.latest.finishedAt && !this.restarting;
  }

  get mattersWhileHidden() {
    return this.hasOpponent && !this.latest.finishedAt;
  }

  get restartable() {
    return this.mine && !this.latest.nextGameId;
  }

  /** @param {() => void} listener is called now, and after each change */
  onChange(listener) {
    this.#listeners.push(listener);
    listener();
  }

  changed() {
    if (!this.signal.aborted) this.#listeners.forEach((listener) => listener());
  }

  /** Follows the game, and then its restart. An opponent is asked first, by the screen. */
  async watch() {
    await follow(this);
    await pause(RESULT_MS);
    if (this.hasOpponent || this.restarting || this.past || this.signal.aborted) return;
    notify('The game was restarted.');
    await this.goToNewest();
  }

  async goToNewest() {
    const newest = await newestAfter(this.kind, this.latest, this.signal);
    if (newest === this.latest) notify('The next game was deleted.');
    else if (this.mine && !newest.yours && !newest.finishedAt && stored.invite.get()) this.#joinAgain(newest);
    else this.#moveOn(newest);
  }

  /**
   * Replies and events race each other, so only a higher version counts.
   * @param {G} snapshot
   */
  accept(snapshot) {
    if (snapshot.id !== this.latest.id || snapshot.version <= this.latest.version) return;
    this.latest = snapshot;
    if (snapshot.startedAt) noteServerTime(Date.parse(snapshot.startedAt) + snapshot.elapsedMs);
    this.changed();
  }

  /**
   * @param {string} name
   * @param {object} [body]
   */
  command(name, body) {
    return this.#await(this.queue.send(name, body));
  }

  /** @param {Move} move */
  move(move) {
    return this.#await(this.queue.sendMove(move));
  }

  /** @param {object} [body] */
  async restart(body) {
    if (this.restarting) return;
    this.restarting = true;
    try {
      const next = await this.queue.send('restart', body);
      this.#moveOn(next);
    } finally {
      this.restarting = false;
    }
  }

  /** @param {Promise<G>} reply */
  async #await(reply) {
    this.changed();
    try {
      this.accept(await reply);
    } catch (error) {
      // A click that was already on its way when the game ended is nobody's mistake.
      if (!isRefusal(error, 'game-over')) throw error;
    } finally {
      this.changed();
    }
  }

  /**
   * A restart of a shared board seats only its host.
   * @param {Snapshot} snapshot
   */
  #joinAgain({ id }) {
    go([this.kind, id, 'join', stored.invite.get()], { replace: true });
  }

  /** @param {Snapshot} snapshot */
  #moveOn(snapshot) {
    if (!this.signal.aborted) go([this.kind, snapshot.id], { replace: true, snapshot });
  }
}

/**
 * The last game that still exists in a chain of restarts.
 * @type {(kind: Kind, snapshot: Snapshot, signal: AbortSignal) => Promise<Snapshot>}
 */
export async function newestAfter(kind, snapshot, signal) {
  try {
    while (snapshot.nextGameId) snapshot = await request('GET', `/${kind}/games/${snapshot.nextGameId}`, { signal });
  } catch (error) {
    if (!isRefusal(error, 'not-found')) throw error;
  }
  return snapshot;
}
