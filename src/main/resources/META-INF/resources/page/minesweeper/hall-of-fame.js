/** @import {LiveGame} from '../live-game.js' */
/** @import {Minesweeper, Player, Score} from '../types.js' */
import { request } from '../api.js';
import { hashOf } from '../navigation.js';
import { readMe } from '../players.js';
import { card, choice, form, textButton, textField } from '../ui/controls.js';
import { openDialog } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { exactTime } from '../ui/format.js';
import { icon } from '../ui/icons.js';
import { notify } from '../ui/notices.js';
import { peopleOrPrograms, ranking } from '../ui/ranking.js';
import { presets } from './presets.js';
import { describeBoard } from './words.js';

const PLACES = 10;
const PERIODS = { day: 'Today', week: 'Week', month: 'Month', all: 'All time' };

/** @param {LiveGame<Minesweeper>} game */
export function hallOfFameCard(game) {
  const { preset, noGuess } = game.latest.settings;
  const ownBoard = leaderboardPath(preset ?? 'beginner', noGuess);
  const list = ranking('No one yet. Win without help to be the first.', PLACES, game.signal, describeScore);
  const picker = h('select', { 'aria-label': 'Leaderboard' });
  /** @type {HTMLFormElement} */
  const filters = h(
    'form',
    { class: 'filters', onchange: load },
    picker,
    choice('Period', 'period', PERIODS, 'all'),
    peopleOrPrograms(),
  );

  function load() {
    return list.load(`${picker.value}&period=${filters.period.value}&bots=${filters.bots.value}`);
  }

  /** @param {boolean} bot */
  function showOwnBoard(bot) {
    picker.value = ownBoard;
    filters.bots.value = String(bot);
    return load();
  }

  presets().then((items) => {
    for (const noGuess of [false, true]) {
      for (const item of items) {
        picker.append(new Option(describeBoard({ ...item, noGuess }), leaderboardPath(item.preset, noGuess)));
      }
    }
    return showOwnBoard(false);
  });

  const offer = h('div', { class: 'tools', hidden: true });
  let offered = false;
  game.onChange(() => {
    if (offered || !game.mine || game.latest.status !== 'won' || !game.latest.ranked) return;
    offered = true;
    offerPlace(game, offer, showOwnBoard);
  });
  return card('Hall of fame', offer, filters, list.element);
}

/** @type {(preset: string, noGuess: boolean) => string} */
const leaderboardPath = (preset, noGuess) => `/minesweeper/leaderboards/${preset}?noGuess=${noGuess}`;

/** @param {Score} score */
const describeScore = ({ elapsedMs, gameId }) => ({
  href: hashOf('minesweeper', gameId, 'replay'),
  details: [h('span', { class: 'time' }, exactTime(elapsedMs)), icon('play'), h('span', { class: 'unseen' }, 'Replay')],
});

/**
 * Leaves a button in `offer`, since any win may top today's list. For the all-time top ten it asks at once.
 * @type {(game: LiveGame<Minesweeper>, offer: HTMLElement, onEntered: (bot: boolean) => Promise<unknown>) => Promise<void>}
 */
async function offerPlace({ path, signal, latest }, offer, onEntered) {
  /** @type {[Score, Player]} */
  const [{ name, rank, elapsedMs }, me] = await Promise.all([
    request('GET', `${path}/score`, { signal }),
    readMe(signal),
  ]);
  if (name !== null) return;
  const isInTopTen = rank !== null && rank <= PLACES;

  function askForName() {
    /** @param {Record<string, string>} values */
    async function save({ name }) {
      const { bot } = await request('PUT', `${path}/score`, { body: { name } });
      if (me.name === null) await request('PATCH', '/players/me', { body: { name } });
      dialog.close();
      offer.hidden = true;
      notify(bot ? 'That was so fast that it is listed among the programs.' : 'You are in the hall of fame.');
      await onEntered(bot);
    }
    const standing = rank === null ? 'is not your best, but may be your best today' : `is number ${rank}`;
    const field = textField('Your name', {
      name: 'name',
      value: me.name ?? '',
      required: true,
      autocomplete: 'nickname',
    });
    const dialog = openDialog(
      isInTopTen ? 'You made the top ten' : 'Enter your time',
      h('p', {}, `${describeBoard(latest.settings)}: your ${exactTime(elapsedMs)} ${standing}.`),
      form('Enter the hall of fame', save, field),
    );
  }

  offer.append(textButton('Enter your time', askForName, 'urgent'));
  offer.hidden = false;
  if (isInTopTen) askForName();
}
