/** @import {Kind, Minesweeper, TicTacToe} from './types.js' */
import { request } from './api.js';
import { describeBoard, describeState } from './minesweeper/words.js';
import { hashOf } from './navigation.js';
import { describeMatch, headline } from './tictactoe/words.js';
import { button, choice } from './ui/controls.js';
import { ask } from './ui/dialogs.js';
import { h } from './ui/dom.js';
import { count, dateAndTime } from './ui/format.js';
import { pagedList } from './ui/paged-list.js';
import { present } from './ui/shell.js';

const SHELVES = {
  minesweeper: {
    title: 'Minesweeper',
    unfinished: '&status=ready&status=playing',
    describe: (/** @type {Minesweeper} */ game) => [
      (game.challengeId ? 'Challenge · ' : '') + describeBoard(game.settings),
      describeState(game),
    ],
  },
  tictactoe: {
    title: 'Tic-tac-toe',
    unfinished: '&status=waiting&status=playing',
    describe: (/** @type {TicTacToe} */ game) => [describeMatch(game.settings), headline(game, game.you)],
  },
};

/** @param {AbortSignal} signal */
export async function myGamesScreen(signal) {
  // Where the player was when they opened a game. The browser hands it back on Back.
  const place = history.state ?? { filter: 'all', lengths: [], top: 0 };
  const shelves = [shelf('minesweeper', signal), shelf('tictactoe', signal)];
  const filter = choice('Show', 'filter', { all: 'All games', unfinished: 'Unfinished' }, place.filter, (value) => {
    place.filter = value;
    shelves.forEach(({ load }) => load(value));
  });
  function notePlace() {
    history.replaceState({ ...place, lengths: shelves.map(({ list }) => list.length()), top: scrollY }, '');
  }

  await Promise.all(shelves.map(({ load }, index) => load(place.filter, place.lengths[index])));
  const intro = h('p', {}, 'Every move is saved. Pick up where you left off, or look back at how it went.');
  const header = h('header', {}, h('div', {}, h('h1', {}, 'My games'), intro), filter);
  present(h('div', { class: 'sheet my-games', onclick: notePlace }, header, ...shelves.map(({ card }) => card)));
  scrollTo(0, place.top);
}

/**
 * @param {Kind} kind
 * @param {AbortSignal} signal
 */
function shelf(kind, signal) {
  const { title, unfinished } = SHELVES[kind];
  /** @type {ReturnType<typeof pagedList>} */
  const list = pagedList('No games here yet.', { needsPlayer: true, signal }, (game) =>
    entry(kind, game, () => list.remove(game)),
  );
  const play = h('a', { class: 'button primary', href: hashOf(kind), 'aria-label': `Play ${title}` }, 'Play');
  return {
    list,
    card: h('section', { class: 'card' }, h('header', {}, h('h2', {}, title), play), list.element),
    /** @type {(filter: string, atLeast?: number) => Promise<void>} */
    load: (filter, atLeast) => list.load(`/${kind}/games?limit=10${filter === 'all' ? '' : unfinished}`, atLeast),
  };
}

/** @type {(kind: Kind, game: any, onDeleted: () => void) => HTMLElement} */
function entry(kind, game, onDeleted) {
  const [name, state] = SHELVES[kind].describe(game);
  const details = `${dateAndTime(game.createdAt)} · ${count(game.moves, 'move')}`;
  const link = h(
    'a',
    { class: 'entry grow', href: hashOf(kind, game.id) },
    h('span', { class: 'grow' }, h('b', {}, name), h('small', {}, details)),
    h('span', { class: game.finishedAt ? 'tag' : 'tag lit' }, state),
  );
  const remove = button('delete', `Delete ${name}`, confirmDelete, 'quiet icon-only');
  // A game that somebody has joined is theirs too.
  remove.classList.toggle('absent', game.players.length > 1);

  async function confirmDelete() {
    const consequence = 'Its replay goes too, and its place in the hall of fame if it has one.';
    if (!(await ask('Delete this game?', consequence, 'Delete', 'Keep it'))) return;
    await request('DELETE', `/${kind}/games/${game.id}`);
    onDeleted();
  }
  return h('div', { class: 'line' }, link, remove);
}
