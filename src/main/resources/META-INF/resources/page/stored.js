// All that the page keeps in the browser. What the browser will not keep stays in memory, until the tab closes.

/** @import {Command} from './commands.js' */

/** Services under different paths of one host share its storage, but not their players. */
const PREFIX = new URL('.', location.href).pathname.slice(0, -1);

/** @type {Map<string, any>} */
const inMemory = new Map();

/** Fires `blocked` if the browser refuses to store, and `damaged` if a stored value cannot be read. */
export const storage = new EventTarget();

/**
 * @template T
 * @param {'localStorage' | 'sessionStorage'} area
 * @param {string} name
 * @param {T} initial
 */
function item(area, name, initial) {
  const key = `gridplay.${name}`;
  return {
    /** @returns {T} */
    get() {
      try {
        if (inMemory.has(key)) return inMemory.get(key);
        const value = JSON.parse(window[area].getItem(key) ?? 'null') ?? initial;
        if (typeof value !== typeof initial) throw new SyntaxError(key);
        return value;
      } catch (error) {
        keepInMemory(key, initial, error);
        return initial;
      }
    },
    /** @param {T} value */
    set(value) {
      try {
        if (inMemory.has(key)) inMemory.set(key, value);
        else window[area].setItem(key, JSON.stringify(value));
      } catch (error) {
        keepInMemory(key, value, error);
      }
    },
    overwriteDamaged() {
      const value = inMemory.get(key);
      if (inMemory.delete(key)) this.set(value);
    },
  };
}

/** @type {(key: string, value: unknown, error: unknown) => void} */
function keepInMemory(key, value, error) {
  inMemory.set(key, value);
  storage.dispatchEvent(new Event(error instanceof SyntaxError ? 'damaged' : 'blocked'));
}

export const stored = {
  token: item('localStorage', `token${PREFIX}`, ''),
  /** What a backend sent its user here with. It serves this tab only, ahead of the browser's own token. */
  handedToken: item('sessionStorage', `handedToken${PREFIX}`, ''),
  theme: item('localStorage', 'theme', ''),
  marks: item('localStorage', 'marks', 'crosses'),
  /** The invite that this tab last joined a shared board by. It joins the board's restarts too. */
  invite: item('sessionStorage', 'invite', ''),
  /** By the game's path. Each tab has its own, so that no two send the same command. */
  unanswered: item('sessionStorage', `unanswered${PREFIX}`, /** @type {Record<string, Command[]>} */ ({})),
};

/** A damaged value may still be somebody's token, so it is overwritten only when they ask. */
export const repairStorage = () => Object.values(stored).forEach((item) => item.overwriteDamaged());
