// Over HTTP/1.1 a browser opens six connections to a host, for all its windows together, and each event stream
// holds one. So only the visible windows that were used last may stream.

import { randomKey } from './api.js';

const MOST_STREAMS = 3;

const thisWindow = randomKey();
const usedSinceThis = new Set();
const channel = openChannel();

/** Fires `change` when `mayStream` may have another answer. */
export const streamLimit = new EventTarget();

export const mayStream = () => !document.hidden && usedSinceThis.size < MOST_STREAMS;

export function claimStream() {
  if (!document.hidden) {
    usedSinceThis.clear();
    channel?.postMessage(thisWindow);
  }
  streamLimit.dispatchEvent(new Event('change'));
}

function openChannel() {
  try {
    return Object.assign(new BroadcastChannel('gridplay.streams'), { onmessage: noteOtherWindow });
  } catch {
    // Firefox refuses where storage is blocked. Each window is then on its own.
    return null;
  }
}

/** @param {MessageEvent} message */
function noteOtherWindow({ data }) {
  usedSinceThis.add(data);
  streamLimit.dispatchEvent(new Event('change'));
}

addEventListener('focus', claimStream);
document.addEventListener('visibilitychange', claimStream);
