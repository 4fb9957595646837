// The hall of fame, a challenge's results and the ratings are read alike.

/** @import {Ranked} from '../types.js' */
import { request } from '../api.js';
import { myId } from '../players.js';
import { choice } from './controls.js';
import { h } from './dom.js';
import { pagedList } from './paged-list.js';

/**
 * A list of the best, and below it the player's own place if that is further down.
 * @template {Ranked} E
 * @param {string} whenEmpty
 * @param {number} places how many to show at first
 * @param {AbortSignal} signal
 * @param {(entry: E) => {details: (Node | string)[], href?: string}} describe
 */
export function ranking(whenEmpty, places, signal, describe) {
  let me = '';
  let shownPath = '';
  const list = pagedList(whenEmpty, { signal }, draw);
  const ownPlace = h('div', { class: 'entries own-place', hidden: true });

  /** @param {E} entry */
  function draw(entry) {
    const { details, href } = describe(entry);
    const isMe = entry.playerId === me;
    return h(
      href ? 'a' : 'div',
      { class: 'entry', 'aria-current': String(isMe), ...(href && { href }) },
      h('span', { class: 'rank', 'data-rank': String(entry.rank) }, String(entry.rank)),
      h('bdi', { class: 'grow' }, entry.name ?? (isMe ? 'You' : 'Anonymous')),
      ...details,
    );
  }

  /**
   * @param {string} path with its query
   * @returns {Promise<E | undefined>} the player's own entry
   */
  async function load(path) {
    const atLeast = path === shownPath ? list.length() : 0;
    shownPath = path;
    me = await myId();
    const [around] = await Promise.all([
      me ? request('GET', `${path}&around=me&limit=1`, { signal }) : { items: [] },
      list.load(`${path}&limit=${places}`, atLeast),
    ]);
    const [own] = around.items;
    if (path === shownPath) {
      ownPlace.hidden = !own || own.rank <= list.length();
      ownPlace.replaceChildren(ownPlace.hidden ? '' : draw(own));
    }
    return own;
  }

  list.element.firstElementChild?.after(ownPlace);
  return { element: list.element, load };
}

/** @param {(bots: string) => unknown} [onChoose] gets the value for the query's `bots` */
export const peopleOrPrograms = (onChoose) =>
  choice('Players', 'bots', { false: 'People', true: 'Programs' }, 'false', onChoose);
