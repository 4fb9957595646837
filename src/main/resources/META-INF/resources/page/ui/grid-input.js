// Turns mouse, touch and keyboard into presses on a cell.

/** @import {Cell} from '../types.js' */
/** @import {Grid} from './grid.js' */

const LONG_PRESS_MS = 350;
const PAGE_ROWS = 10;

/** The second click of a double click on a dialog or a link can land on the board that took its place. */
let firstClickWasOnABoard = false;
addEventListener(
  'click',
  ({ detail, target }) => {
    if (detail <= 1) firstClickWasOnABoard = target instanceof Element && target.closest('.grid') !== null;
  },
  { capture: true },
);

/**
 * @typedef {object} Presses
 * @property {(cell: Cell) => void} primary a click, a tap, Enter or Space
 * @property {(cell: Cell) => void} [secondary] a right click or F
 * @property {(cell: Cell) => void} [long] a long press of a finger or a pen
 * @property {(cell: Cell) => void} [both] the middle button, or left and right together
 */

/** @type {(grid: Grid, presses: Presses) => void} */
export function listenForPresses(grid, { primary, secondary, long, both }) {
  const { element } = grid;
  let timer = 0;
  let clickIsSpent = false;
  let isTouch = false;
  /** @type {Cell | null} */
  let held = null;

  /** @param {MouseEvent} event */
  const cellUnder = ({ clientX, clientY }) => grid.placeOf(document.elementFromPoint(clientX, clientY));

  function letGo() {
    clearTimeout(timer);
    held = null;
    grid.highlight('held', []);
  }

  /** @type {(press: ((cell: Cell) => void) | undefined, cell: Cell | undefined) => void} */
  function act(press, cell) {
    if (!press || !cell) return;
    grid.focus(cell, { preventScroll: true });
    press(cell);
  }

  element.addEventListener('click', (event) => {
    if (clickIsSpent || event.ctrlKey || !firstClickWasOnABoard) return;
    // A quick hand presses on one cell and lets go on the next, and that click goes to their parent.
    act(primary, grid.placeOf(event.target) ?? cellUnder(event));
  });
  element.addEventListener('mousedown', (event) => {
    if (isTouch) return;
    const isChord = event.button === 1 || event.buttons === 3;
    if (isChord) {
      event.preventDefault();
      clickIsSpent = true;
    }
    if (isChord || event.button === 2 || event.ctrlKey) act(isChord ? both : secondary, grid.placeOf(event.target));
  });
  element.addEventListener('contextmenu', (event) => secondary && event.preventDefault());

  // A long press acts when the finger lifts. Until then it may still turn into a scroll, which cancels its pointer.
  element.addEventListener('pointerdown', (event) => {
    clickIsSpent = false;
    letGo();
    isTouch = event.pointerType !== 'mouse';
    const cell = grid.placeOf(event.target);
    if (!isTouch || !long || !cell) return;
    timer = setTimeout(() => {
      held = cell;
      grid.highlight('held', [cell]);
    }, LONG_PRESS_MS);
  });
  element.addEventListener('pointerup', (event) => {
    if (held) {
      clickIsSpent = true;
      if (held === cellUnder(event)) act(long, held);
    }
    letGo();
  });
  element.addEventListener('pointercancel', letGo);

  element.addEventListener('keydown', (event) => {
    const target = destination(grid.cursor, event);
    const press = { enter: primary, ' ': primary, f: secondary }[event.key.toLowerCase()];
    if (event.altKey || event.metaKey || !(target || (press && !event.ctrlKey))) return;
    event.preventDefault();
    if (target) grid.focus(target);
    else if (!event.repeat) act(press, grid.cursor);
  });
}

/** @type {(from: Cell, event: KeyboardEvent) => Cell | undefined} */
function destination({ row, col }, { key, ctrlKey }) {
  return {
    ArrowUp: { row: row - 1, col },
    ArrowDown: { row: row + 1, col },
    ArrowLeft: { row, col: col - 1 },
    ArrowRight: { row, col: col + 1 },
    PageUp: { row: row - PAGE_ROWS, col },
    PageDown: { row: row + PAGE_ROWS, col },
    Home: { row: ctrlKey ? 0 : row, col: 0 },
    End: { row: ctrlKey ? Infinity : row, col: Infinity },
  }[key];
}
