/** @import {Challenge} from '../types.js' */
import { isRefusal, request } from '../api.js';
import { deadEnd, playLink } from '../dead-ends.js';
import { presets } from '../minesweeper/presets.js';
import { describeBoard } from '../minesweeper/words.js';
import { go, hashOf, linkTo, showAgain } from '../navigation.js';
import { serverNow } from '../server-time.js';
import { button, card, choice, form, linkField, textField } from '../ui/controls.js';
import { ask } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { capitalized, count, duration } from '../ui/format.js';
import { pagedList } from '../ui/paged-list.js';
import { present } from '../ui/shell.js';
import { challengeParts, readChallenge } from './card.js';
import { describeTime, phaseOf, titleOf } from './words.js';

const CHALLENGES = '/minesweeper/challenges';
const RACE_SECONDS = 3600;

/**
 * Today's challenge, a form to make one, and those that the player has made.
 * @param {AbortSignal} signal
 */
export async function challengesScreen(signal) {
  const own = pagedList('Those that you make are listed here.', { needsPlayer: true, signal }, ownEntry);
  const [daily, boards] = await Promise.all([
    readChallenge('daily', signal),
    presets(),
    own.load(`${CHALLENGES}?limit=10`),
  ]);
  const intro = h('p', {}, 'One secret board for everybody, and one try each.');
  const today = card('Today’s challenge', ...challengeParts(daily, signal, { places: 10, withPrograms: true }));
  present(
    h(
      'div',
      { class: 'sheet' },
      h('header', {}, h('div', {}, h('h1', {}, 'Challenges'), intro)),
      today,
      h('div', { class: 'column' }, card('Make your own', makingForm(boards, signal)), card('Made by me', own.element)),
    ),
  );
}

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
export async function challengeScreen(id, signal) {
  try {
    const challenge = await readChallenge(id, signal);
    const intro = challenge.race
      ? 'A race: everybody starts on the same board, at the same moment.'
      : 'Everybody gets the same board. The fastest to clear it wins.';
    const inviting = card(
      'Invite others',
      h('p', { class: 'muted' }, 'Whoever has this link can take part.'),
      linkField('Link to the challenge', linkTo('challenges', challenge.id)),
    );
    present(
      h(
        'div',
        { class: 'sheet wide-first' },
        h('header', {}, h('div', {}, h('h1', {}, titleOf(challenge)), h('p', {}, intro))),
        h('section', { class: 'card' }, ...challengeParts(challenge, signal, { places: 20, withPrograms: true })),
        inviting,
      ),
    );
  } catch (error) {
    if (!isRefusal(error, 'not-found')) throw error;
    present(deadEnd('No such challenge', 'It may have been deleted, or the link is incomplete.', playLink()));
  }
}

/** @type {(boards: Awaited<ReturnType<typeof presets>>, signal: AbortSignal) => HTMLElement} */
function makingForm(boards, signal) {
  /** @param {number[]} seconds */
  const durations = (...seconds) => Object.fromEntries(seconds.map((each) => [each, duration(each)]));
  const openFor = choice('Open for', 'openFor', durations(3600, 86_400, 604_800), '86400');
  const startsIn = choice('Starts in', 'startsIn', durations(30, 120, 600), '120');
  startsIn.hidden = true;
  const kind = choice(
    'Players start',
    'race',
    { false: 'When they like', true: 'Together, as a race' },
    'false',
    (race) => {
      openFor.hidden = race === 'true';
      startsIn.hidden = !openFor.hidden;
    },
  );
  // Where flags win, they would test guesses for free.
  const fair = boards.filter(({ winByFlags }) => !winByFlags).map(({ preset }) => [preset, capitalized(preset)]);

  /** @param {Record<string, string>} values */
  async function make({ name, preset, race, openFor, startsIn }) {
    const after = (/** @type {number} */ seconds) => new Date(serverNow() + 1000 * seconds).toISOString();
    const times =
      race === 'true'
        ? { race: true, opensAt: after(+startsIn), closesAt: after(+startsIn + RACE_SECONDS) }
        : { closesAt: after(+openFor) };
    const { id } = await request('POST', CHALLENGES, { body: { name: name.trim() || null, preset, ...times }, signal });
    go(['challenges', id]);
  }
  const name = textField('Name, if you like', { name: 'name', autocomplete: 'off' });
  return form(
    'Make it',
    make,
    name,
    choice('Board', 'preset', Object.fromEntries(fair), 'beginner'),
    kind,
    openFor,
    startsIn,
  );
}

/** @param {Challenge} challenge */
function ownEntry(challenge) {
  const isClosed = phaseOf(challenge) === 'closed';
  const title = titleOf(challenge);
  const details = `${describeBoard(challenge.settings)} · ${count(challenge.attempts, 'attempt')} · ${describeTime(challenge)}`;

  async function close() {
    if (
      !(await ask(
        'Close it now?',
        'Unfinished attempts are lost, and the board is no longer secret.',
        'Close it',
        'Keep it open',
      ))
    )
      return;
    await request('POST', `${CHALLENGES}/${challenge.id}/close`);
    showAgain();
  }

  async function remove() {
    if (!(await ask('Delete it?', 'Its results go. The players keep their games.', 'Delete', 'Keep it'))) return;
    await request('DELETE', `${CHALLENGES}/${challenge.id}`);
    showAgain();
  }

  return h(
    'div',
    { class: 'line' },
    h(
      'a',
      { class: 'entry grow', href: hashOf('challenges', challenge.id) },
      h('span', { class: 'grow' }, h('b', {}, title), h('small', {}, details)),
    ),
    isClosed
      ? button('delete', `Delete ${title}`, remove, 'quiet icon-only')
      : button('lock', `Close ${title}`, close, 'quiet icon-only'),
  );
}
