/** @import {LiveGame} from '../live-game.js' */
/** @import {Side, TicTacToe} from '../types.js' */
import { linkTo, showAgain } from '../navigation.js';
import { namesIn } from '../players.js';
import { linkField } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { counters, gameLayout } from '../ui/game-layout.js';
import { position, ticTacToeBoard } from './board.js';
import { playNowCard } from './lobby.js';
import { questions } from './questions.js';
import { seats } from './seats.js';
import { marksCard, setupCard } from './setup.js';
import { remoteTools, soloTools } from './tools.js';
import { detail, headline, other } from './words.js';

/** @type {(game: LiveGame<TicTacToe>, autoplay: boolean) => HTMLElement} */
export function ticTacToeScreen(game, autoplay) {
  // Events never carry `you` and `invite`, so they are kept from the first snapshot, which was read with the token.
  const { id, you, invite, settings, status } = game.latest;
  const isRemote = settings.opponent === 'remote';
  const isWaiting = () => game.latest.status === 'waiting';
  const inviteLink = () => (invite && isWaiting() ? linkTo('tictactoe', id, 'join', invite) : null);
  game.hasOpponent = game.mine && isRemote;

  const nameOfId = isRemote ? namesIn(game) : () => null;
  /** @param {Side} side */
  const nameOf = (side) => nameOfId(game.latest.players.find((player) => player.side === side)?.id);

  const waiting = invite ? invitation(inviteLink() ?? '') : searching();
  game.onChange(() => {
    waiting.hidden = !game.mine || !isWaiting();
    // A seek has no sides until it is paired, and only a read with the token tells which is ours.
    if (status === 'waiting' && !settings.playAs && game.latest.players.length === 2) showAgain();
  });

  const ownTools = isRemote ? remoteTools : soloTools;
  return gameLayout(game, {
    words() {
      const thinking = settings.opponent === 'computer' && game.queue.pending.some(({ name }) => name === 'move');
      const turn = thinking && you && game.shown.turn ? other(you) : position(game).turn;
      return [game.past ? 'Replay' : headline({ ...game.shown, turn }, you, nameOf), detail(game.shown, you, nameOf)];
    },
    gauges: [isRemote ? seats(game, you, nameOf) : counters(game)],
    board: [ticTacToeBoard(game, you), waiting],
    tools: game.mine ? ownTools(game, you) : [],
    questions: isRemote && you ? questions(game, you, nameOf) : [],
    inviteLink,
    cards: [playNowCard(game), setupCard(settings, game.signal), marksCard(() => game.changed())],
    autoplay,
  });
}

/** @param {string} link */
const invitation = (link) =>
  h(
    'div',
    { class: 'waiting' },
    h('h2', {}, 'Invite a friend'),
    h('p', {}, 'The first to open this link takes the other seat.'),
    linkField('Invite link', link),
  );

const searching = () =>
  h(
    'div',
    { class: 'waiting' },
    h('h2', {}, 'You are in the lobby'),
    h('p', {}, 'The game starts as soon as somebody wants the same one. Stay close: a first move has 30 seconds.'),
    h('div', { class: 'searching' }),
  );
