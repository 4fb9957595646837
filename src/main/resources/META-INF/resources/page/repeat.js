import { pause } from './api.js';

/** Often enough for a clock that shows seconds. */
export const TICK_MS = 100;

/**
 * Does the work now, and again after each pause while the tab is visible, until the signal aborts.
 * @type {(pauseMs: number, signal: AbortSignal, work: () => unknown) => Promise<void>}
 */
export async function repeat(pauseMs, signal, work) {
  await work();
  for (await pause(pauseMs); !signal.aborted; await pause(pauseMs)) {
    if (!document.hidden) await work();
  }
}
