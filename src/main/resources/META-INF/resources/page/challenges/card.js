// A challenge's way in and its results: beside a board, and on its own screen.

/** @import {LiveGame} from '../live-game.js' */
/** @import {Challenge, Minesweeper, Result} from '../types.js' */
import { isRefusal, pause, request } from '../api.js';
import { describeBoard } from '../minesweeper/words.js';
import { go, hashOf } from '../navigation.js';
import { repeat, TICK_MS } from '../repeat.js';
import { button, linkField } from '../ui/controls.js';
import { openDialog } from '../ui/dialogs.js';
import { h, setText } from '../ui/dom.js';
import { exactTime } from '../ui/format.js';
import { peopleOrPrograms, ranking } from '../ui/ranking.js';
import { describeTime, lineToShare, percentOpened, phaseOf, titleOf } from './words.js';

const REFRESH_MS = { race: 1000, other: 15_000 };

/** @type {(id: string, signal: AbortSignal) => Promise<Challenge>} */
export const readChallenge = (id, signal) =>
  request('GET', `/minesweeper/challenges/${encodeURIComponent(id)}`, { signal });

/**
 * Today's challenge, or the one that this game is an attempt at.
 * @param {LiveGame<Minesweeper>} game
 */
export function challengeBeside(game) {
  const { challengeId } = game.latest;
  const heading = h('h2', {}, challengeId ? 'Challenge' : 'Today’s challenge');
  const link = h('a', { href: hashOf('challenges', challengeId ?? 'daily') }, 'All results');
  const element = h('section', { class: 'card' }, h('header', {}, heading, link));
  readChallenge(challengeId ?? 'daily', game.signal).then((challenge) => {
    if (challengeId) heading.textContent = titleOf(challenge);
    const options = challengeId ? { places: 10, attempt: game } : { places: 3 };
    element.append(...challengeParts(challenge, game.signal, options));
  });
  return element;
}

/**
 * @param {Challenge} challenge
 * @param {AbortSignal} signal
 * @param {{places: number, attempt?: LiveGame<Minesweeper>, withPrograms?: boolean}} options
 */
export function challengeParts(challenge, signal, { places, attempt, withPrograms }) {
  const path = `/minesweeper/challenges/${challenge.id}`;
  /** @type {Result | undefined} */
  let own;
  let bots = 'false';
  let isReady = false;

  const facts = h('p', { class: 'muted' });
  const play = button('play', '', enter, 'urgent');
  const share = button('share', 'Share my result', shareResult);
  const rule = h(
    'small',
    {},
    challenge.race ? 'One try. Every clock starts at the same moment.' : 'One try. Your clock starts at once.',
  );
  const results = ranking('No results yet.', places, signal, (/** @type {Result} */ result) => ({
    details: describeResult(result),
    // Until the close, an attempt would give the board away.
    href: phaseOf(challenge) === 'closed' ? hashOf('minesweeper', result.gameId, 'replay') : undefined,
  }));

  /** A player who comes early waits here, and is taken to the board when it opens. */
  async function enter() {
    isReady = true;
    while (phaseOf(challenge) === 'coming' && !signal.aborted) await pause(TICK_MS);
    signal.throwIfAborted();
    const snapshot = await request('POST', `${path}/attempt`, { signal });
    go(['minesweeper', snapshot.id], { snapshot });
  }

  function shareResult() {
    if (!own) return;
    const explanation = h('p', {}, 'This line gives nothing of the board away.');
    openDialog('Share your result', explanation, linkField('Your result', lineToShare(challenge, own)));
  }

  function draw() {
    const phase = phaseOf(challenge);
    const hasFinished = own !== undefined && own.status !== 'playing';
    setText(facts, `${describeBoard(challenge.settings)} · ${describeTime(challenge)}`);
    setText(
      play.children[1],
      phase === 'coming' ? (isReady ? 'Waiting for the start…' : 'I am ready') : 'Start my attempt',
    );
    play.hidden = rule.hidden = attempt !== undefined || hasFinished || phase === 'closed';
    share.hidden = !hasFinished;
  }

  async function refresh() {
    own = (await results.load(`${path}/results?bots=${bots}`)) ?? own;
    // A win that was too fast for a person is among the programs.
    if (!own && attempt?.mine && attempt.latest.finishedAt) {
      [own] = (await request('GET', `${path}/results?bots=true&around=me&limit=1`, { signal })).items;
    }
  }

  async function keepUp() {
    await refresh();
    challenge = await readChallenge(challenge.id, signal);
  }

  repeat(TICK_MS, signal, draw);
  repeat(REFRESH_MS[challenge.race ? 'race' : 'other'], signal, keepUp).catch((error) => {
    if (!isRefusal(error, 'not-found')) throw error;
  });
  if (attempt?.mine) {
    const awaitsOwnResult = () => attempt.latest.finishedAt && (!own || own.status === 'playing');
    repeat(REFRESH_MS.race, signal, () => awaitsOwnResult() && refresh());
  }

  const players = peopleOrPrograms((value) => {
    bots = value;
    return refresh();
  });
  return [facts, play, rule, share, ...(withPrograms ? [players] : []), results.element];
}

/** @param {Result} result */
function describeResult({ status, elapsedMs, progress }) {
  if (status === 'won') return [h('span', { class: 'time' }, exactTime(elapsedMs))];
  const label = status === 'playing' ? 'Still playing' : 'Lost';
  return [
    h('progress', { value: progress, class: status, 'aria-label': label, title: label }),
    h('span', { class: 'time percent' }, percentOpened(progress)),
  ];
}
