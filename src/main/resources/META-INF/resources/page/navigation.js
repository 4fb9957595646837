// Addresses live in the fragment, which is never sent to a server: #/tictactoe/<id>/join/<invite>.

/** @import {Kind, Snapshot} from './types.js' */
import { request } from './api.js';
import { stored } from './stored.js';

/** @type {(parts: string[], snapshot?: Snapshot) => void} */
let show = () => {};

/** @param {string[]} parts */
export const hashOf = (...parts) => `#/${parts.join('/')}`;

/** @param {string[]} parts */
export const linkTo = (...parts) => new URL(hashOf(...parts), location.href).href;

export const addressParts = () => location.hash.slice(1).split('/').filter(Boolean);

export function showAgain() {
  takeHandedToken();
  show(addressParts());
}

/** A backend sends its user to `#token=…`, or to any address followed by `?token=…`. The token leaves the address. */
function takeHandedToken() {
  const [, address, token] = location.hash.match(/^#(.*?)\??\btoken=([\w.~-]+)$/) ?? [];
  if (!token) return;
  stored.handedToken.set(token);
  history.replaceState(null, '', `#${address}`);
}

/** @param {typeof show} handler is called now, and for each new address */
export function onNavigate(handler) {
  show = handler;
  history.scrollRestoration = 'manual';
  addEventListener('hashchange', showAgain);
  // A link to the current address fires no hashchange.
  addEventListener('click', ({ target, ctrlKey, metaKey }) => {
    if (target instanceof Element && target.closest('a')?.href === location.href && !ctrlKey && !metaKey) showAgain();
  });
  showAgain();
}

/**
 * @param {string[]} parts
 * @param {{replace?: boolean, snapshot?: Snapshot}} [options] a snapshot already at hand saves reading it again
 */
export function go(parts, { replace = false, snapshot } = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', hashOf(...parts));
  show(parts, snapshot);
}

/** @type {(kind: Kind, settings: object, signal?: AbortSignal) => Promise<Snapshot>} */
export const createGame = (kind, settings, signal) => request('POST', `/${kind}/games`, { body: settings, signal });

/** @type {(kind: Kind, settings: object, signal: AbortSignal) => Promise<void>} */
export async function startGame(kind, settings, signal) {
  const snapshot = await createGame(kind, settings, signal);
  go([kind, snapshot.id], { snapshot });
}
