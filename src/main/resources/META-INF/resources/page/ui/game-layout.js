// The frame that both games share: the headline, the counters, the board, its tools and the timeline.

/** @import {LiveGame} from '../live-game.js' */
/** @import {Snapshot} from '../types.js' */
/** @import {IconName} from './icons.js' */
import { linkTo } from '../navigation.js';
import { repeat, TICK_MS } from '../repeat.js';
import { serverNow } from '../server-time.js';
import { button, linkField } from './controls.js';
import { openDialog } from './dialogs.js';
import { h, setText } from './dom.js';
import { clockTime } from './format.js';
import { icon } from './icons.js';
import { describeStep, timeline } from './timeline.js';

const WATCHING = 'You are watching. Only the browser that started or joined this game can play it.';

/**
 * @typedef {object} Parts
 * @property {() => string[]} words the headline, and the line below it
 * @property {HTMLElement[]} gauges the counters, and what else must stay in sight above the board
 * @property {HTMLElement[]} board
 * @property {HTMLElement[]} tools
 * @property {HTMLElement[]} [questions] while one is shown, it takes the place of the tools
 * @property {HTMLElement[]} cards
 * @property {() => string | null} [inviteLink] while there is a seat to take
 * @property {boolean} [isSealed] whether others are kept from watching
 * @property {boolean} autoplay
 */

/** @type {(game: LiveGame<Snapshot>, parts: Parts) => HTMLElement} */
export function gameLayout(
  game,
  { words, gauges, board, tools, questions = [], cards, inviteLink, isSealed, autoplay },
) {
  const title = h('h1');
  const detail = h('p');
  const headline = h('div', { class: 'headline', role: 'status' }, title, detail);
  const next = button('play', 'Next game', () => game.goToNewest());
  const shareButton = button('watch', 'Share', () => share(game, inviteLink?.()));
  const toolbar = h('div', { class: 'tools' }, ...tools, next, isSealed ? '' : shareButton);
  const watching = h('p', { class: 'footnote' }, WATCHING);

  game.onChange(() => {
    const [first, second] = words();
    setText(title, first);
    setText(detail, game.past ? describeStep(game.past.actions) : second);
    // A hidden tab still shows whose turn it is.
    if (game.hasOpponent) document.title = `${first} · Gridplay`;
    headline.dataset.status = game.shown.status;
    next.hidden = !game.latest.nextGameId;
    toolbar.hidden = questions.some(({ hidden }) => !hidden);
    watching.hidden = game.mine || game.latest.finishedAt !== null;
  });

  const stage = h(
    'div',
    { class: 'card stage' },
    h('div', { class: 'dashboard' }, headline, h('div', { class: 'gauges' }, ...gauges)),
    h('div', { class: 'table' }, ...board),
    h('div', { class: 'below' }, h('div', { 'aria-live': 'polite' }, ...questions), toolbar, watching),
    timeline(game, autoplay),
  );
  return h('div', { class: `game ${game.kind}` }, stage, h('div', { class: 'side' }, ...cards));
}

/** @type {(game: LiveGame<Snapshot>, ...others: HTMLElement[]) => HTMLElement} */
export function counters(game, ...others) {
  const moves = counter(game, 'moves', 'Moves', () => String(game.shown.moves));
  return h('dl', { class: 'counters' }, ...others, moves, clock(game));
}

/** @type {(game: LiveGame<Snapshot>, picture: IconName, label: string, read: () => string) => HTMLElement} */
export function counter(game, picture, label, read) {
  const value = h('dd');
  game.onChange(() => setText(value, read()));
  return h('div', {}, h('dt', {}, icon(picture), label), value);
}

/** @param {LiveGame<Snapshot>} game */
function clock(game) {
  function read() {
    const { startedAt, finishedAt, elapsedMs } = game.shown;
    const running = startedAt && !finishedAt && !game.past;
    return clockTime(running ? Math.max(elapsedMs, serverNow() - Date.parse(startedAt)) : elapsedMs);
  }
  const element = counter(game, 'clock', 'Time', read);
  repeat(TICK_MS, game.signal, () => setText(element.children[1], read()));
  return element;
}

/** @type {(game: LiveGame<Snapshot>, inviteLink?: string | null) => void} */
function share(game, inviteLink) {
  const watching = [
    h('p', {}, 'Anyone with this link sees each move as it happens. They cannot play.'),
    linkField('Link for spectators', linkTo(game.kind, game.latest.id)),
  ];
  if (!inviteLink) return void openDialog('Let others watch', ...watching);
  const inviting = [h('p', {}, 'Whoever opens this link plays with you.'), linkField('Invite link', inviteLink)];
  openDialog('Invite a friend', ...inviting, h('h3', {}, 'Or let others watch'), ...watching);
}
