/** @import {LiveGame} from '../live-game.js' */
/** @import {Minesweeper, Score} from '../types.js' */
import { request } from '../api.js';
import { hashOf } from '../navigation.js';
import { readMe } from '../players.js';
import { card, form, textButton, textField } from '../ui/controls.js';
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { exactTime } from '../ui/format.js';
import { icon } from '../ui/icons.js';
import { notify } from '../ui/notices.js';
import { pagedList } from '../ui/paged-list.js';
import { presets } from './presets.js';
import { describeBoard } from './words.js';

const PLACES = 10;

/** @param {LiveGame<Minesweeper>} game */
export function hallOfFameCard(game) {
  const { id, settings } = game.latest;
  const ownBoard = leaderboardPath(settings.preset ?? 'beginner', settings.noGuess);
  const list = pagedList('No one yet. Win without help to be the first.', { signal: game.signal }, (score) =>
    entry(score, score.gameId === id),
  );
  const picker = h('select', { 'aria-label': 'Leaderboard' });
  picker.onchange = () => list.load(picker.value);

  function showOwnBoard() {
    picker.value = ownBoard;
    return list.load(ownBoard);
  }

  presets().then((items) => {
    for (const noGuess of [false, true]) {
      for (const item of items) {
        picker.append(new Option(describeBoard({ ...item, noGuess }), leaderboardPath(item.preset, noGuess)));
      }
    }
    return showOwnBoard();
  });

  const offer = h('div', { class: 'tools', hidden: true });
  let offered = false;
  game.onChange(() => {
    if (offered || !game.mine || game.latest.status !== 'won' || !game.latest.ranked) return;
    offered = true;
    offerPlace(game, offer, showOwnBoard);
  });
  return card('Hall of fame', offer, picker, list.element);
}

/** @type {(preset: string, noGuess: boolean) => string} */
const leaderboardPath = (preset, noGuess) => `/minesweeper/leaderboards/${preset}?noGuess=${noGuess}&limit=${PLACES}`;

/** @type {(score: Score, isOnScreen: boolean) => HTMLElement} */
function entry({ rank, name, elapsedMs, gameId }, isOnScreen) {
  return h(
    'a',
    { class: 'entry', href: hashOf('minesweeper', gameId, 'replay'), 'aria-current': String(isOnScreen) },
    h('span', { class: 'rank', 'data-rank': String(rank) }, String(rank)),
    h('bdi', { class: 'grow' }, name ?? ''),
    h('span', { class: 'time' }, exactTime(elapsedMs)),
    icon('play'),
    h('span', { class: 'unseen' }, 'Replay'),
  );
}

/**
 * Asks for a name at once, and leaves a button in `offer` for a player who closes that dialog.
 * @type {(game: LiveGame<Minesweeper>, offer: HTMLElement, onNamed: () => Promise<void>) => Promise<void>}
 */
async function offerPlace({ path, signal, latest }, offer, onNamed) {
  /** @type {Score} */
  const { name, rank, elapsedMs } = await request('GET', `${path}/score`, { signal });
  if (name !== null || rank === null || rank > PLACES) return;
  const me = await readMe(signal);

  /** @param {Record<string, string>} values */
  async function save({ name }) {
    await request('PUT', `${path}/score`, { body: { name } });
    if (me.name === null) await request('PATCH', '/players/me', { body: { name } });
    dialog.close();
    offer.hidden = true;
    notify('You are in the hall of fame.');
    await onNamed();
  }

  function askForName() {
    const field = textField('Your name', {
      name: 'name',
      value: me.name ?? '',
      required: true,
      autocomplete: 'nickname',
    });
    return openDialog(
      'You made the top ten',
      h('p', {}, `${describeBoard(latest.settings)}: your ${exactTime(elapsedMs)} is number ${rank}.`),
      form('Enter the hall of fame', save, field),
    );
  }

  let dialog = askForName();
  offer.append(textButton('Enter your time', () => (dialog = askForName()), 'urgent'));
  offer.hidden = false;
}
