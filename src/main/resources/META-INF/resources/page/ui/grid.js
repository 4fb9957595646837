// A board of cells, as an ARIA grid with one tab stop. Only the cells whose look changed are touched.

/** @import {Cell} from '../types.js' */
import { h } from './dom.js';

/** Beyond this many cells, nothing is animated and rows out of sight are not laid out. */
const LARGE = 1000;

export class Grid {
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {string[]} */
  #looks = [];
  /** @type {Map<string, HTMLElement[]>} */
  #highlighted = new Map();
  /** @type {WeakMap<Element, Cell>} */
  #places = new WeakMap();
  cursor = { row: 0, col: 0 };

  /**
   * @param {string} label
   * @param {{rows: number, cols: number}} size
   */
  constructor(label, { rows, cols }) {
    this.rows = rows;
    this.cols = cols;
    this.element = h('div', { role: 'grid', class: 'grid', 'aria-label': label });
    this.element.classList.add(rows * cols > LARGE ? 'large' : 'small');
    this.element.style.setProperty('--rows', String(rows));
    this.element.style.setProperty('--cols', String(cols));
    for (let row = 0; row < rows; row++) {
      const line = this.element.appendChild(h('div', { role: 'row', class: 'row' }));
      for (let col = 0; col < cols; col++) {
        const cell = line.appendChild(h('div', { role: 'gridcell', class: 'cell' }));
        cell.style.setProperty('--depth', ((row + col) / (rows + cols)).toFixed(2));
        this.#cells.push(cell);
        this.#places.set(cell, { row, col });
      }
    }
    this.#cells[0].tabIndex = 0;
  }

  /** @param {Cell} cell */
  at({ row, col }) {
    return this.#cells[row * this.cols + col];
  }

  /** @param {EventTarget | null} target */
  placeOf(target) {
    const cell = target instanceof Element && target.closest('.cell');
    return cell ? this.#places.get(cell) : undefined;
  }

  /**
   * Moves the tab stop and the focus to the nearest cell on the board.
   * @param {Cell} cell
   * @param {FocusOptions} [options]
   */
  focus({ row, col }, options) {
    const before = this.at(this.cursor);
    this.cursor = { row: Math.max(0, Math.min(row, this.rows - 1)), col: Math.max(0, Math.min(col, this.cols - 1)) };
    const now = this.at(this.cursor);
    now.tabIndex = 0;
    now.focus(options);
    if (before !== now) before.removeAttribute('tabindex');
  }

  /**
   * Scrolls a board that is larger than its frame until the cell shows, with its neighbours.
   * @param {Cell | undefined} cell
   */
  scrollTo(cell) {
    const frame = this.element.closest('.scroller');
    if (!cell || !frame) return;
    const [inner, outer] = [this.at(cell).getBoundingClientRect(), frame.getBoundingClientRect()];
    /** @type {(before: number, after: number) => number} */
    const beyond = (before, after) => Math.min(0, before - inner.width) + Math.max(0, after + inner.width);
    frame.scrollBy(
      beyond(inner.left - outer.left, inner.right - outer.right),
      beyond(inner.top - outer.top, inner.bottom - outer.bottom),
    );
  }

  /**
   * @param {(row: number, col: number) => string} lookOf
   * @param {(element: HTMLElement, look: string, cell: Cell) => void} paint
   */
  draw(lookOf, paint) {
    for (let row = 0, index = 0; row < this.rows; row++) {
      for (let col = 0; col < this.cols; col++, index++) {
        const look = lookOf(row, col);
        if (look !== this.#looks[index]) paint(this.#cells[index], look, { row, col });
        this.#looks[index] = look;
      }
    }
  }

  /**
   * Gives a class to these cells alone.
   * @param {string} name
   * @param {Cell[]} cells
   */
  highlight(name, cells) {
    const elements = cells.map((cell) => this.at(cell));
    this.#highlighted.get(name)?.forEach((element) => element.classList.remove(name));
    elements.forEach((element) => element.classList.add(name));
    this.#highlighted.set(name, elements);
  }
}
