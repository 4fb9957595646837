// The time controls that the page offers. The API takes any.

/** @import {Clock} from '../types.js' */
import { choice } from '../ui/controls.js';
import { duration } from '../ui/format.js';

/** @type {Record<string, Clock | null>} */
export const CLOCKS = {
  '1 min': { initialSeconds: 60, incrementSeconds: 1 },
  '5 min': { initialSeconds: 300, incrementSeconds: 3 },
  '15 min': { initialSeconds: 900, incrementSeconds: 10 },
  'By day': { secondsPerMove: 86_400 },
  None: null,
};

export const USUAL_CLOCK = '5 min';

/** @type {(names: string[], current?: Clock | null) => HTMLFieldSetElement} */
export function clockChoice(names, current) {
  const chosen = current && names.find((name) => describeClock(CLOCKS[name]) === describeClock(current));
  return choice('Clock', 'clock', Object.fromEntries(names.map((name) => [name, name])), chosen || USUAL_CLOCK);
}

/** @param {Clock | null} clock */
export function describeClock(clock) {
  if (!clock) return 'no clock';
  if (clock.secondsPerMove) return `${duration(clock.secondsPerMove)} a move`;
  return duration(clock.initialSeconds ?? 0) + (clock.incrementSeconds ? ` + ${duration(clock.incrementSeconds)}` : '');
}
