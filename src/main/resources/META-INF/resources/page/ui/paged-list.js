/** @import {Page} from '../types.js' */
import { request } from '../api.js';
import { textButton } from './controls.js';
import { h } from './dom.js';
import { focusNear } from './focus.js';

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
  let shown = { path: '', items: /** @type {unknown[]} */ ([]), nextCursor: '' };
  let loads = 0;

  /**
   * @param {string} path
   * @param {number} [atLeast] how many entries to show, if there are as many
   * @param {typeof shown} [after] goes on from there, and keeps what is shown
   */
  async function load(path, atLeast = 1, after) {
    const thisLoad = ++loads;
    const items = [...(after?.items ?? [])];
    let nextCursor = after?.nextCursor ?? '';
    do {
      const cursor = nextCursor && `&cursor=${encodeURIComponent(nextCursor)}`;
      /** @type {Page<unknown>} */
      const page = await request('GET', path + cursor, options);
      if (thisLoad !== loads) return;
      items.push(...page.items);
      nextCursor = page.nextCursor ?? '';
    } while (nextCursor && items.length < atLeast);

    // A refresh that finds nothing new leaves the entries alone, under the pointer and the focus.
    if (JSON.stringify(items) !== JSON.stringify(shown.items)) {
      if (list.contains(document.activeElement)) focusNear(list);
      list.replaceChildren(...items.map((item) => h('li', {}, draw(item))));
    }
    shown = { path, items, nextCursor };
    empty.hidden = items.length > 0;
    more.hidden = !nextCursor;
  }

  /** @param {unknown} item */
  function remove(item) {
    const index = shown.items.indexOf(item);
    focusNear(list.children[index]);
    list.children[index].remove();
    shown.items.splice(index, 1);
    empty.hidden = shown.items.length > 0 || !more.hidden;
  }

  return { element: h('div', { class: 'paged' }, list, empty, more), load, remove, length: () => list.children.length };
}
