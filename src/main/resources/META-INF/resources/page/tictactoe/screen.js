/** @import {LiveGame} from '../live-game.js' */
/** @import {TicTacToe} from '../types.js' */
import { request } from '../api.js';
import { go, linkTo, startGame } from '../navigation.js';
import { button, linkField, textButton } from '../ui/controls.js';
import { ask } from '../ui/dialogs.js';
import { h, setText } from '../ui/dom.js';
import { counters, gameLayout } from '../ui/game-layout.js';
import { position, ticTacToeBoard } from './board.js';
import { marksCard, setupCard } from './setup.js';
import { detail, headline, other } from './words.js';

/** @type {(game: LiveGame<TicTacToe>, autoplay: boolean) => HTMLElement} */
export function ticTacToeScreen(game, autoplay) {
  // Events never carry `you` and `invite`, so they are kept from the first snapshot, which was read with the token.
  const { id, you, invite, settings } = game.latest;
  const withFriend = settings.opponent === 'remote';
  const inviteLink = () =>
    invite && game.latest.status === 'waiting' ? linkTo('tictactoe', id, 'join', invite) : null;
  game.hasOpponent = game.mine && withFriend;
  const friendIsPlaying = () => game.mine && withFriend && game.latest.status === 'playing';

  const undo = button('undo', 'Undo', () => game.command('undo'), withFriend ? '' : 'repeatable');
  const restart = button('restart', withFriend ? 'Rematch' : 'Restart', () => game.restart(), 'primary');
  const another = button('restart', 'New game', () => startGame('tictactoe', settings, game.signal), 'primary');
  const resign = button('resign', 'Resign', confirmResign);
  const leave = button('leave', 'Leave', confirmLeave);
  const invitation = h(
    'div',
    { class: 'invitation' },
    h('h2', {}, 'Invite a friend'),
    h('p', {}, 'The first to open this link takes the other seat.'),
    linkField('Invite link', inviteLink() ?? ''),
  );
  const wasRestarted = game.latest.nextGameId !== null;
  const rematch = h(
    'div',
    { class: 'question' },
    h('p', {}, 'Your friend wants a rematch'),
    textButton('Accept', () => game.goToNewest(), 'primary'),
  );

  async function confirmResign() {
    if (await ask('Resign?', 'The other side wins this game.', 'Resign')) await game.command('resign');
  }

  async function confirmLeave() {
    if (friendIsPlaying()) {
      if (!(await ask('Leave the game?', 'You resign, and your friend wins.', 'Resign and leave'))) return;
      await game.command('resign');
    } else if (game.mine && game.latest.status === 'waiting') {
      if (!(await ask('Leave the game?', 'It is deleted, and the invite stops working.', 'Delete and leave'))) return;
      await request('DELETE', game.path);
    }
    go(['games']);
  }

  game.onChange(() => {
    const { status, moves, undoOfferedBy } = game.latest;
    const playing = game.playable && status === 'playing';
    const computerOpened = settings.opponent === 'computer' && you !== settings.first;
    const friendAsked = playing && you !== null && undoOfferedBy === other(you);
    // The service restarts a game between friends only once both have moved.
    restart.hidden = !game.restartable || (withFriend && (!game.latest.finishedAt || moves < 2));
    another.hidden = !game.hasOpponent || !game.latest.finishedAt || moves >= 2;
    rematch.hidden = !game.hasOpponent || wasRestarted || !game.latest.nextGameId || game.queue.pending.length > 0;
    undo.hidden = resign.hidden = !game.mine;
    undo.disabled = !playing || moves <= (computerOpened ? 1 : 0) || (withFriend && undoOfferedBy === you);
    undo.classList.toggle('urgent', friendAsked);
    setText(undo.children[1], friendAsked ? 'Accept undo' : 'Undo');
    resign.disabled = !playing;
    invitation.hidden = !inviteLink();
  });

  return gameLayout(game, {
    words() {
      const thinking = settings.opponent === 'computer' && game.queue.pending.some(({ name }) => name === 'move');
      const turn = thinking && you && game.shown.turn ? other(you) : position(game).turn;
      return [game.past ? 'Replay' : headline({ ...game.shown, turn }, you), detail(game.shown, you, game.mine)];
    },
    gauges: [counters(game)],
    board: [ticTacToeBoard(game, you), invitation],
    tools: [restart, another, undo, resign, leave],
    questions: [rematch],
    inviteLink,
    cards: [setupCard(settings, game.signal), marksCard(() => game.changed())],
    autoplay,
  });
}
