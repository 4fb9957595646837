// The two players of a remote game, each with a name, a rating and a clock.

/** @import {LiveGame} from '../live-game.js' */
/** @import {Side, TicTacToe} from '../types.js' */
import { repeat, TICK_MS } from '../repeat.js';
import { serverNow } from '../server-time.js';
import { h, setText } from '../ui/dom.js';
import { clockTime } from '../ui/format.js';
import { icon } from '../ui/icons.js';
import { ratingsIn } from './ratings.js';
import { markOf, other } from './words.js';

const SHORT_OF_TIME_MS = 10_000;

/** @type {(game: LiveGame<TicTacToe>, you: Side | null, nameOf: (side: Side) => string | null) => HTMLElement} */
export function seats(game, you, nameOf) {
  const ratingOf = ratingsIn(game);
  const { settings } = game.latest;

  /** @param {Side} side */
  function seat(side) {
    const [mark, name, rating] = [h('span', { class: 'mark' }), h('bdi'), h('small')];
    const clock = h('span', { class: 'clock', role: 'timer' });
    const element = h(
      'div',
      { class: 'seat', 'data-side': side },
      mark,
      h('span', { class: 'grow' }, name, rating),
      clock,
    );

    function tick() {
      const left = timeLeft(game, side);
      // Rounded up, so that it reads 0:00 only once the time is out.
      setText(clock, left === null ? '' : clockTime(1000 * Math.ceil(left / 1000)));
      clock.classList.toggle('short', left !== null && left < SHORT_OF_TIME_MS);
    }

    game.onChange(() => {
      const { shape, name: markName } = markOf(side, settings);
      mark.replaceChildren(icon(shape));
      setText(name, side === you ? 'You' : (nameOf(side) ?? (you ? 'Opponent' : markName)));
      setText(rating, ratingOf(side));
      element.classList.toggle('to-move', game.shown.turn === side);
      tick();
    });
    repeat(TICK_MS, game.signal, tick);
    return element;
  }

  const element = h('div', { class: 'seats' }, seat(settings.first), seat(other(settings.first)));
  game.onChange(() => (element.hidden = game.latest.players.length < 2));
  return element;
}

/**
 * The side to move counts down to the service's deadline, so no error adds up from move to move.
 * @type {(game: LiveGame<TicTacToe>, side: Side) => number | null}
 */
function timeLeft({ shown: { clock, deadline, turn }, past }, side) {
  if (deadline && turn === side && !past) return Math.max(0, Date.parse(deadline) - serverNow());
  return clock && clock[side === 'X' ? 'x' : 'o'];
}
