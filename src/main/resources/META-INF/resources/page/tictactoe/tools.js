// The buttons below the board.

/** @import {LiveGame} from '../live-game.js' */
/** @import {Side, TicTacToe} from '../types.js' */
/** @import {IconName} from '../ui/icons.js' */
import { isRefusal, request } from '../api.js';
import { go, startGame } from '../navigation.js';
import { button } from '../ui/controls.js';
import { ask } from '../ui/dialogs.js';
import { setText } from '../ui/dom.js';
import { seek } from './lobby.js';

/**
 * For a game against the computer, or at one screen.
 * @type {(game: LiveGame<TicTacToe>, you: Side | null) => HTMLElement[]}
 */
export function soloTools(game, you) {
  const { opponent, first } = game.latest.settings;
  const computerOpened = opponent === 'computer' && you !== first;
  const restart = button('restart', 'Restart', () => game.restart(), 'primary');
  const undo = button('undo', 'Undo', () => game.command('undo'), 'repeatable');
  const resign = resignButton(game);
  game.onChange(() => {
    restart.hidden = !game.restartable;
    undo.disabled = !game.playable || game.latest.moves <= (computerOpened ? 1 : 0);
    resign.disabled = !game.playable;
  });
  return [restart, undo, resign];
}

/**
 * For a game against another person. Only those that apply are shown.
 * @type {(game: LiveGame<TicTacToe>, you: Side | null) => HTMLElement[]}
 */
export function remoteTools(game, you) {
  const { settings, rated } = game.latest;
  const isPlaying = () => game.playable && game.latest.status === 'playing';
  const isOver = () => game.latest.finishedAt !== null;

  // Until both sides have moved a game can be aborted, and has no rematch. An undo does not bring that time back.
  let bothMoved = false;
  game.onChange(() => (bothMoved ||= game.latest.moves >= 2));

  async function abort() {
    try {
      await game.command('abort');
    } catch (error) {
      bothMoved ||= isRefusal(error, 'cannot-abort');
      game.changed();
      throw error;
    }
  }

  async function cancel() {
    const isInvite = you !== null;
    if (
      isInvite &&
      !(await ask('Cancel the game?', 'It is deleted, and the invite stops working.', 'Delete it', 'Keep waiting'))
    )
      return;
    await (isInvite ? request('DELETE', game.path) : game.command('abort'));
    go([isInvite ? 'games' : 'lobby'], { replace: true });
  }

  /** @type {(picture: IconName, command: string, member: 'drawOfferedBy' | 'undoOfferedBy') => HTMLElement} */
  function offerButton(picture, command, member) {
    const isOffered = () => game.latest[member] === you;
    const element = button(picture, '', () => game.command(command, { action: isOffered() ? 'decline' : 'offer' }));
    game.onChange(() => setText(element.children[1], `${isOffered() ? 'Withdraw' : 'Offer'} ${command}`));
    return element;
  }

  /** @type {[HTMLElement, () => boolean][]} */
  const tools = [
    [
      button('restart', 'Rematch', () => game.restart({ swap: true }), 'primary'),
      () => isOver() && bothMoved && game.restartable,
    ],
    [button('search', 'New opponent', () => seek(settings, rated, game.signal)), isOver],
    [
      button('me', 'Invite a friend', () => startGame('tictactoe', settings, game.signal)),
      () => isOver() && !bothMoved,
    ],
    [button('close', 'Cancel', cancel), () => game.latest.status === 'waiting'],
    [offerButton('undo', 'undo', 'undoOfferedBy'), () => isPlaying() && !rated && game.latest.moves > 0],
    [offerButton('draw', 'draw', 'drawOfferedBy'), () => isPlaying() && bothMoved],
    [button('close', 'Abort', abort), () => isPlaying() && !bothMoved],
    [resignButton(game), () => isPlaying() && bothMoved],
  ];
  game.onChange(() => tools.forEach(([element, applies]) => (element.hidden = !applies())));
  return tools.map(([element]) => element);
}

/** @param {LiveGame<TicTacToe>} game */
const resignButton = (game) =>
  button('resign', 'Resign', async () => {
    if (await ask('Resign?', 'The other side wins this game.', 'Resign')) await game.command('resign');
  });
