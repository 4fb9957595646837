// What the other player can ask for: a draw, an undo or a rematch.

/** @import {LiveGame} from '../live-game.js' */
/** @import {Side, TicTacToe} from '../types.js' */
import { isRefusal, request } from '../api.js';
import { textButton } from '../ui/controls.js';
import { h, setText } from '../ui/dom.js';
import { other } from './words.js';

/** @type {(game: LiveGame<TicTacToe>, you: Side, nameOf: (side: Side) => string | null) => HTMLElement[]} */
export function questions(game, you, nameOf) {
  /** @type {(wish: string, isAsked: () => boolean, accept: () => unknown, decline: () => unknown) => HTMLElement} */
  function question(wish, isAsked, accept, decline) {
    const name = h('bdi');
    const answers = [textButton('Accept', accept, 'primary'), textButton('Decline', decline)];
    const element = h(
      'div',
      { class: 'question', role: 'group', 'aria-label': `Your opponent ${wish}` },
      h('p', {}, name, ` ${wish}`),
      ...answers,
    );
    game.onChange(() => {
      setText(name, nameOf(other(you)) ?? 'Your opponent');
      element.hidden = !isAsked();
    });
    return element;
  }

  /** @type {(wish: string, command: string, member: 'drawOfferedBy' | 'undoOfferedBy') => HTMLElement} */
  const offer = (wish, command, member) =>
    question(
      wish,
      () => game.playable && game.latest[member] === other(you),
      () => game.command(command, { action: 'accept' }),
      () => game.command(command, { action: 'decline' }),
    );

  // A rematch that was there before this screen may be long over, so it is only linked to.
  let isAnswered = game.latest.nextGameId !== null;

  async function declineRematch() {
    try {
      await request('POST', `/tictactoe/games/${game.latest.nextGameId}/abort`);
    } catch (error) {
      if (!isRefusal(error, 'game-over')) throw error;
    }
    isAnswered = true;
    game.changed();
  }

  return [
    offer('offers a draw', 'draw', 'drawOfferedBy'),
    offer('asks to undo the last move', 'undo', 'undoOfferedBy'),
    question(
      'wants a rematch',
      () => !isAnswered && game.latest.nextGameId !== null && !game.restarting,
      () => game.goToNewest(),
      declineRematch,
    ),
  ];
}
