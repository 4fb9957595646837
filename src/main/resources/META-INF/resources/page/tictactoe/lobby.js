// Playing a stranger. A seek is a waiting game, and to take one up is to seek the same.

/** @import {LiveGame} from '../live-game.js' */
/** @import {Clock, Ranked, Rules, Seek, TicTacToe} from '../types.js' */
import { request } from '../api.js';
import { go, hashOf } from '../navigation.js';
import { myId } from '../players.js';
import { repeat } from '../repeat.js';
import { button, card, form, once, toggle } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { count } from '../ui/format.js';
import { pagedList } from '../ui/paged-list.js';
import { peopleOrPrograms, ranking } from '../ui/ranking.js';
import { present } from '../ui/shell.js';
import { clockChoice, CLOCKS, describeClock, USUAL_CLOCK } from './clocks.js';
import { boardFields, rulesOf } from './setup.js';
import { describeRules } from './words.js';

const REFRESH_MS = 3000;
const GOMOKU = { rows: 15, cols: 15, winLength: 5, exact: false };

/** @type {(settings: Rules & {clock: Clock | null}, rated: boolean, signal: AbortSignal) => Promise<void>} */
export async function seek({ rows, cols, winLength, exact, clock }, rated, signal) {
  const body = { rows, cols, winLength, exact, clock, rated };
  const snapshot = await request('POST', '/tictactoe/seeks', { body, signal });
  go(['tictactoe', snapshot.id], { snapshot });
}

/**
 * The quick way in, beside a board: one press seeks a game on a board like it.
 * @param {LiveGame<TicTacToe>} game
 */
export function playNowCard(game) {
  const settings = { ...game.latest.settings, clock: CLOCKS[USUAL_CLOCK] };
  const element = h(
    'section',
    { class: 'card' },
    h('header', {}, h('h2', {}, 'Play someone now'), h('a', { href: hashOf('lobby') }, 'Lobby')),
    h('p', { class: 'muted' }, `${describeRules(settings)} · ${describeClock(settings.clock)}`),
    button('search', 'Find an opponent', () => seek(settings, false, game.signal), 'urgent'),
  );
  // Nobody is lured away from a person who is waiting for their move.
  game.onChange(() => (element.hidden = game.hasOpponent && !game.latest.finishedAt));
  return element;
}

/** @param {AbortSignal} signal */
export async function lobbyScreen(signal) {
  const me = await myId();
  signal.throwIfAborted();
  const seeks = pagedList('Nobody is waiting. Seek a game, and you will be listed here.', { signal }, (item) =>
    seekEntry(item, item.playerId === me, signal),
  );
  repeat(REFRESH_MS, signal, () => seeks.load('/tictactoe/seeks?limit=10', seeks.length()));

  const seekForm = form(
    'Find an opponent',
    (values) => seek({ ...rulesOf(values), clock: CLOCKS[values.clock] }, Boolean(values.rated), signal),
    boardFields(GOMOKU),
    clockChoice(Object.keys(CLOCKS).filter((name) => CLOCKS[name])),
    toggle('Rated', 'It moves your rating, and has no undo', 'rated', true),
  );
  const intro = h('p', {}, 'Seek a game of your own, or take up one that is waiting.');
  present(
    h(
      'div',
      { class: 'sheet' },
      h('header', {}, h('div', {}, h('h1', {}, 'Play someone now'), intro)),
      card('Seek a game', seekForm),
      h('div', { class: 'column' }, card('Waiting for an opponent', seeks.element), ratingsCard(seekForm, signal)),
    ),
  );
}

/** @type {(item: Seek, isMine: boolean, signal: AbortSignal) => HTMLElement} */
function seekEntry({ settings, rated, name, rating }, isMine, signal) {
  const who = h('b', {}, h('bdi', {}, isMine ? 'You' : (name ?? 'Anonymous')));
  const terms = `${describeRules(settings)} · ${describeClock(settings.clock)} · ${rated ? 'rated' : 'casual'}`;
  return h(
    'button',
    { class: 'entry', onclick: once(() => seek(settings, rated, signal)) },
    h(
      'span',
      { class: 'grow' },
      who,
      h('span', { class: 'time' }, rating ? ` ${Math.round(rating)}` : ''),
      h('small', {}, terms),
    ),
    h('span', { class: isMine ? 'tag' : 'tag lit' }, isMine ? 'Open' : 'Play'),
  );
}

/**
 * The ratings on the board that the form has chosen.
 * @type {(seekForm: HTMLFormElement, signal: AbortSignal) => HTMLElement}
 */
function ratingsCard(seekForm, signal) {
  let bots = 'false';
  const board = h('p', { class: 'muted' });
  const list = ranking(
    'No rated game on this board yet.',
    10,
    signal,
    (/** @type {Ranked & {rating: number, provisional: boolean, played: number}} */ entry) => ({
      details: [
        h('small', {}, count(entry.played, 'game')),
        h('b', { class: 'rating' }, `${Math.round(entry.rating)}${entry.provisional ? '?' : ''}`),
      ],
    }),
  );

  function load() {
    const rules = rulesOf(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(seekForm))));
    const { rows, cols, winLength, exact } = rules;
    if (!seekForm.checkValidity() || winLength > Math.max(rows, cols)) return;
    board.textContent = `${describeRules(rules)}. A “?” marks a rating that is still settling.`;
    list.load(`/tictactoe/ratings?rows=${rows}&cols=${cols}&winLength=${winLength}&exact=${exact}&bots=${bots}`);
  }
  seekForm.addEventListener('change', load);
  load();
  const players = peopleOrPrograms((value) => {
    bots = value;
    load();
  });
  return card('Ratings', board, players, list.element);
}
