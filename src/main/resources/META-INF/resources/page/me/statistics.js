/** @import {MinesweeperRecord, TicTacToeRecord} from '../types.js' */
import { request } from '../api.js';
import { describeRules } from '../tictactoe/words.js';
import { card } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { capitalized, exactTime } from '../ui/format.js';

const NONE = '–';

/** @param {AbortSignal} signal */
export async function statisticsCards(signal) {
  const read = (/** @type {string} */ kind) => request('GET', `/${kind}/stats`, { needsPlayer: true, signal });
  const [minesweeper, ticTacToe] = await Promise.all([read('minesweeper'), read('tictactoe')]);
  return [
    card(
      'Minesweeper',
      table(['Board', 'Played', 'Won', 'Best time', 'Streak', 'Best streak'], minesweeper.items.map(minesweeperRow)),
    ),
    card('Tic-tac-toe', table(['Game', 'Played', 'Won', 'Drawn', 'Lost', 'Rating'], ticTacToe.items.map(ticTacToeRow))),
  ];
}

/** @param {MinesweeperRecord} record */
function minesweeperRow({ preset, noGuess, played, won, bestMs, streak, bestStreak }) {
  const figures = [played, won, bestMs === null ? NONE : exactTime(bestMs), streak, bestStreak];
  return row(capitalized(preset ?? 'custom'), noGuess ? 'No guessing' : '', figures);
}

/** @param {TicTacToeRecord} record */
function ticTacToeRow(record) {
  const { opponent, played, won, drawn, lost, rating } = record;
  const figures = [played, won, drawn, lost, rating === null ? NONE : Math.round(rating)];
  return row(opponent === 'computer' ? 'Computer' : 'People', describeRules(record), figures);
}

/** @type {(name: string, detail: string, figures: (string | number)[]) => HTMLElement} */
const row = (name, detail, figures) =>
  h(
    'tr',
    {},
    h('th', { scope: 'row' }, name, h('small', {}, detail)),
    ...figures.map((figure) => h('td', {}, String(figure))),
  );

/** @type {(headings: string[], rows: HTMLElement[]) => HTMLElement} */
function table(headings, rows) {
  if (rows.length === 0) return h('p', { class: 'empty' }, 'Finish a game, and it counts here.');
  const head = h('tr', {}, ...headings.map((heading) => h('th', { scope: 'col' }, heading)));
  return h('table', { class: 'figures' }, h('thead', {}, head), h('tbody', {}, ...rows));
}
