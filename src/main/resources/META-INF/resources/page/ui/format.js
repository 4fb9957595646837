/** @import {Cell} from '../types.js' */

/** @param {number} ms */
export function clockTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (/** @type {number} */ value) => String(value).padStart(2, '0');
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** @param {number} ms */
export const exactTime = (ms) => `${(ms / 1000).toFixed(2)} s`;

/** @type {(amount: number, noun: string, plural?: string) => string} */
export const count = (amount, noun, plural = `${noun}s`) => `${amount} ${amount === 1 ? noun : plural}`;

/** @param {string} word */
export const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

/** @param {Cell} cell */
export const place = ({ row, col }) => `row ${row + 1}, column ${col + 1}`;

/** @param {string} time */
export const dateAndTime = (time) => new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds % 86_400 === 0) return count(seconds / 86_400, 'day');
  if (seconds % 3600 === 0) return count(seconds / 3600, 'hour');
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}
