// The slider through a game's history, and its replay.

/** @import {LiveGame} from '../live-game.js' */
/** @import {Action, Snapshot} from '../types.js' */
import { pause, request } from '../api.js';
import { cellsOf } from '../history.js';
import { button, textButton } from './controls.js';
import { h, setText } from './dom.js';
import { capitalized, count, place } from './format.js';

/** A replay keeps the player's own pace, within these bounds for one step. */
const STEP_MS = { least: 80, most: 900 };

/** @type {(game: LiveGame<Snapshot>, autoplay: boolean) => HTMLElement} */
export function timeline(game, autoplay) {
  const { entryAt } = game;
  const slider = h('input', { type: 'range', min: 0, 'aria-label': 'History' });
  slider.oninput = scrub;
  const position = h('span', { class: 'position' });
  const playButton = button('play', 'Replay', replay, 'icon-only repeatable');
  const pauseButton = button('pause', 'Pause', () => setReplay(null), 'icon-only');
  const back = textButton('Latest', backToLatest, 'primary');

  /** @type {number | null} the version asked for; null follows the game */
  let wanted = null;
  /** @type {symbol | null} */
  let currentReplay = null;
  let loading = false;

  /**
   * One version loads at a time, so a quick drag skips those in between.
   * @param {number} version
   */
  async function seek(version) {
    wanted = version < game.latest.version ? version : null;
    if (wanted === null) game.past = null;
    game.changed();
    if (loading) return;
    loading = true;
    try {
      while (wanted !== null && wanted !== game.past?.snapshot.version) {
        const past = await read(wanted);
        if (wanted !== null) game.past = past;
        game.changed();
      }
    } finally {
      loading = false;
    }
  }

  /** @param {number} version */
  async function read(version) {
    const reading = request('GET', `${game.path}?version=${version}`, { signal: game.signal });
    const [snapshot, { actions }] = await Promise.all([reading, entryAt(version)]);
    return { snapshot, actions };
  }

  async function replay() {
    const thisReplay = Symbol();
    setReplay(thisReplay);
    for (let version = wanted ?? 0; currentReplay === thisReplay && !game.signal.aborted; version++) {
      await seek(version);
      if (version >= game.latest.version) return setReplay(null);
      const gap = Date.parse((await entryAt(version + 1)).at) - Date.parse((await entryAt(version)).at);
      await pause(Math.max(STEP_MS.least, Math.min(gap, STEP_MS.most)));
    }
  }

  /** @param {symbol | null} replay */
  function setReplay(replay) {
    const hadFocus = document.activeElement === playButton || document.activeElement === pauseButton;
    currentReplay = replay;
    draw();
    if (hadFocus) (replay ? pauseButton : playButton).focus();
  }

  function scrub() {
    currentReplay = null;
    return seek(slider.valueAsNumber);
  }

  function backToLatest() {
    currentReplay = null;
    slider.focus();
    return seek(Infinity);
  }

  function draw() {
    const last = game.latest.version;
    const version = wanted ?? last;
    slider.max = String(last);
    slider.value = String(version);
    slider.ariaValueText = `Step ${game.shown.version} of ${last}`;
    slider.style.setProperty('--filled', `${last && (100 * version) / last}%`);
    slider.disabled = playButton.disabled = last === 0;
    playButton.hidden = currentReplay !== null;
    pauseButton.hidden = currentReplay === null;
    back.disabled = wanted === null;
    // The board's version, which is behind the slider while one loads.
    setText(position, `${game.shown.version} / ${last}`);
  }

  game.onChange(draw);
  if (autoplay) replay();
  return h('div', { class: 'timeline' }, playButton, pauseButton, slider, position, back);
}

/** @param {Action[]} actions */
export function describeStep(actions) {
  const [{ type }] = actions;
  const [cell] = cellsOf(actions);
  if (type === 'create') return 'The start of the game';
  const first = capitalized(type.replace('-', ' ')) + (cell ? ` at ${place(cell)}` : '');
  return actions.length > 1 ? `${first}, and ${count(actions.length - 1, 'more action')}` : first;
}
