/** @import {Page} from '../types.js' */
import { request } from '../api.js';
import { textButton } from './controls.js';
import { h } from './dom.js';

/**
 * A list that shows one of the API's paged collections, with a button for the next page.
 * @param {string} whenEmpty
 * @param {{needsPlayer?: boolean, signal: AbortSignal}} options
 * @param {(item: any) => HTMLElement} draw
 */
export function pagedList(whenEmpty, options, draw) {
  const list = h('ol', { class: 'entries' });
  const empty = h('p', { class: 'empty', hidden: true }, whenEmpty);
  const more = textButton('Show more', () => load(shown.path, list.children.length + 1, shown), 'quiet');
  more.hidden = true;
  let shown = { path: '', nextCursor: '' };
  let loads = 0;

  /**
   * @param {string} path
   * @param {number} [atLeast] how many entries to show, if there are as many
   * @param {typeof shown} [after] goes on from there, and keeps what is shown
   */
  async function load(path, atLeast = 1, after) {
    const thisLoad = ++loads;
    const entries = after ? [...list.children] : [];
    let nextCursor = after?.nextCursor ?? '';
    do {
      const cursor = nextCursor && `&cursor=${encodeURIComponent(nextCursor)}`;
      /** @type {Page<unknown>} */
      const page = await request('GET', path + cursor, options);
      if (thisLoad !== loads) return;
      entries.push(...page.items.map((item) => h('li', {}, draw(item))));
      nextCursor = page.nextCursor ?? '';
    } while (nextCursor && entries.length < atLeast);
    shown = { path, nextCursor };
    list.replaceChildren(...entries);
    empty.hidden = entries.length > 0;
    more.hidden = !nextCursor;
  }

  return { element: h('div', { class: 'paged' }, list, empty, more), load, length: () => list.children.length };
}
