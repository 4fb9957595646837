/** @import {Challenge, Result} from '../types.js' */
import { linkTo } from '../navigation.js';
import { serverNow } from '../server-time.js';
import { clockTime, exactTime } from '../ui/format.js';

const SQUARES = 10;
const HOUR_MS = 3_600_000;

/** @param {Challenge} challenge */
export function titleOf({ name, race, opensAt }) {
  const isDaily = opensAt === `${name}T00:00:00.000Z`;
  if (isDaily) return `Daily ${name}`;
  return name ?? (race ? 'Race' : 'Challenge');
}

/** @param {Challenge} challenge */
export function phaseOf({ opensAt, closesAt, layout }) {
  if (layout || serverNow() >= Date.parse(closesAt)) return 'closed';
  return serverNow() < Date.parse(opensAt) ? 'coming' : 'open';
}

/** @param {Challenge} challenge */
export function describeTime(challenge) {
  const { opensAt, closesAt } = challenge;
  const phase = phaseOf(challenge);
  if (phase === 'closed') return 'Closed';
  const left = Date.parse(phase === 'open' ? closesAt : opensAt) - serverNow();
  return phase === 'open' ? `${timeSpan(left)} left` : `Starts in ${timeSpan(left)}`;
}

/** @param {number} ms */
function timeSpan(ms) {
  const hours = Math.round(ms / HOUR_MS);
  if (ms < HOUR_MS) return clockTime(1000 * Math.ceil(ms / 1000));
  return hours < 48 ? `${hours} h` : `${Math.round(hours / 24)} days`;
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
