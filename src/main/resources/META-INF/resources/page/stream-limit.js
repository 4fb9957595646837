// Over HTTP/1.1 a browser opens six connections to a host, for all its windows together, and each event stream
// holds one. So only the visible windows that were used last may stream.

import { randomKey } from './api.js';

const MOST_STREAMS = 3;

const thisWindow = randomKey();
const usedSinceThis = new Set();
const channel = new BroadcastChannel('gridplay.streams');

/** Fires `change` when `mayStream` may have another answer. */
export const streamLimit = new EventTarget();

export const mayStream = () => !document.hidden && usedSinceThis.size < MOST_STREAMS;

export function claimStream() {
  if (!document.hidden) {
    usedSinceThis.clear();
    channel.postMessage(thisWindow);
  }
  streamLimit.dispatchEvent(new Event('change'));
}

channel.onmessage = (/** @type {MessageEvent} */ { data }) => {
  usedSinceThis.add(data);
  streamLimit.dispatchEvent(new Event('change'));
};
addEventListener('focus', claimStream);
document.addEventListener('visibilitychange', claimStream);
