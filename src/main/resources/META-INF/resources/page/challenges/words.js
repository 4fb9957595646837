/** @import {Challenge, Result} from '../types.js' */
import { linkTo } from '../navigation.js';
import { serverNow } from '../server-time.js';
import { clockTime, dateAndTime, exactTime } from '../ui/format.js';

const SQUARES = 10;
const COUNTDOWN_MS = 3_600_000;

/** @param {Challenge} challenge */
export const titleOf = ({ name, race }) => name ?? (race ? 'Race' : 'Challenge');

/** @param {Challenge} challenge */
export function phaseOf({ opensAt, closesAt, layout }) {
  if (layout || serverNow() >= Date.parse(closesAt)) return 'closed';
  return serverNow() < Date.parse(opensAt) ? 'coming' : 'open';
}

/** @param {Challenge} challenge */
export function describeTime(challenge) {
  const phase = phaseOf(challenge);
  if (phase === 'closed') return 'Closed';
  const [verb, time] = phase === 'open' ? ['Closes', challenge.closesAt] : ['Starts', challenge.opensAt];
  const left = Date.parse(time) - serverNow();
  return left < COUNTDOWN_MS ? `${verb} in ${clockTime(left + 999)}` : `${verb} ${dateAndTime(time)}`;
}

/** @param {number} progress */
export const percentOpened = (progress) => `${Math.floor(100 * progress)}%`;

/**
 * A result to paste in a chat. It says how far and how fast, and nothing of where the mines are.
 * @type {(challenge: Challenge, result: Result) => string}
 */
export function lineToShare(challenge, { status, elapsedMs, progress }) {
  const filled = Math.floor(SQUARES * progress);
  const bar = '🟦'.repeat(filled) + '⬜'.repeat(SQUARES - filled);
  const outcome = status === 'won' ? `cleared in ${exactTime(elapsedMs)}` : `${percentOpened(progress)} opened`;
  return `Gridplay, ${titleOf(challenge)}: ${bar} ${outcome} ${linkTo('challenges', challenge.id)}`;
}
