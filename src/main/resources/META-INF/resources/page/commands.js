// Requests that are in flight together can overtake each other, so a game's commands go one at a time.
// Each is stored with its key until it is answered, so a reload neither loses it nor applies it twice.

/** @import {Move} from './types.js' */
import { randomKey, request } from './api.js';
import { stored } from './stored.js';

const MOST_MOVES_IN_A_BATCH = 1000;

/** @typedef {{name: string, body: any, key: string, sent: boolean}} Command */

/** @type {Map<string, CommandQueue>} */
const queues = new Map();

/**
 * A game's queue outlives its screen, so commands stay in order when the player leaves and comes back.
 * @param {string} gamePath
 */
export function queueOf(gamePath) {
  const queue = queues.get(gamePath) ?? new CommandQueue(gamePath);
  queues.set(gamePath, queue);
  return queue;
}

/** Sends again what had no answer when the page was reloaded. */
export function resendUnanswered() {
  for (const [gamePath, commands] of Object.entries(stored.unanswered.get())) {
    commands.forEach((command) => queueOf(gamePath).add(command));
  }
}

class CommandQueue {
  /**
   * The commands that have no answer yet, oldest first. The boards draw these ahead of the service.
   * @type {(Command & {reply: Promise<any>})[]}
   */
  pending = [];
  #gamePath;

  /** @param {string} gamePath */
  constructor(gamePath) {
    this.#gamePath = gamePath;
  }

  /**
   * @param {string} name
   * @param {object} [body]
   */
  send(name, body) {
    return this.add({ name, body, key: randomKey(), sent: false });
  }

  /**
   * Minesweeper moves that pile up behind a slow reply go as one batch, so the queue catches up in one round trip.
   * @param {Move} move
   */
  sendMove(move) {
    const last = this.pending.at(-1);
    if (last?.name !== 'moves' || last.sent || last.body.moves.length === MOST_MOVES_IN_A_BATCH) {
      return this.send('moves', { moves: [move] });
    }
    last.body.moves.push(move);
    this.#store();
    return last.reply;
  }

  /**
   * Sends a command once all before it were answered or refused.
   * @param {Command} command
   */
  add(command) {
    const reply = Promise.allSettled([this.pending.at(-1)?.reply])
      .then(() => {
        command.sent = true;
        this.#store();
        return request('POST', `${this.#gamePath}/${command.name}`, { body: command.body, key: command.key });
      })
      .finally(() => {
        this.pending.shift();
        this.#store();
      });
    this.pending.push(Object.assign(command, { reply }));
    this.#store();
    return reply;
  }

  #store() {
    const all = stored.unanswered.get();
    all[this.#gamePath] = this.pending.map(({ name, body, key, sent }) => ({ name, body, key, sent }));
    if (this.pending.length === 0) delete all[this.#gamePath];
    stored.unanswered.set(all);
  }
}
