/** @import {LiveGame} from '../live-game.js' */
/** @import {Analysis, Cell, Minesweeper} from '../types.js' */
import { challengeBeside } from '../challenges/card.js';
import { createGame, go, linkTo } from '../navigation.js';
import { button } from '../ui/controls.js';
import { ask } from '../ui/dialogs.js';
import { h } from '../ui/dom.js';
import { place } from '../ui/format.js';
import { counter, counters, gameLayout } from '../ui/game-layout.js';
import { notify } from '../ui/notices.js';
import { Advice } from './advice.js';
import { minesLeft, minesweeperBoard, percent } from './board.js';
import { hallOfFameCard } from './hall-of-fame.js';
import { setupCard } from './setup.js';
import { teamCard } from './team.js';
import { describeGame } from './words.js';

/** @type {(game: LiveGame<Minesweeper>, autoplay: boolean) => HTMLElement} */
export function minesweeperScreen(game, autoplay) {
  // Events never carry `invite`, so it is kept from the first snapshot, which was read with the token.
  const { id, invite, challengeId, settings, players } = game.latest;
  const inviteLink = () => (invite && !game.latest.finishedAt ? linkTo('minesweeper', id, 'join', invite) : null);
  const isHost = game.mine && (!settings.shared || players[0].id === game.myId);
  let flagging = false;
  const advice = new Advice(game);
  const grid = minesweeperBoard(game, advice, () => flagging);

  const setup = setupCard(settings, game.signal);

  const restart = button('restart', 'Restart', confirmRestart, 'primary');
  const flagMode = button('flag', 'Flag mode', toggleFlagging, 'repeatable');
  const hint = button('hint', 'Hint', showHint);
  const heatMap = button('heat', 'Heat map', () => advice.toggleHeatMap());
  const giveUp = button('resign', 'Give up', resign);

  async function confirmRestart() {
    const isRunning = () => !game.latest.finishedAt && (game.latest.startedAt || game.queue.pending.length > 0);
    if (isRunning() && !(await ask('Restart?', 'This game counts as lost, and a new one begins.', 'Restart'))) return;
    const changed = setup.changedSettings();
    if (!changed) return game.restart();
    // The service's restart keeps the settings. The new game comes first, since it may be refused.
    const snapshot = await createGame('minesweeper', changed, game.signal);
    if (isRunning()) game.command('resign');
    go(['minesweeper', snapshot.id], { snapshot });
  }

  function toggleFlagging() {
    flagging = !flagging;
    game.changed();
  }

  async function showHint() {
    const analysis = await advice.hint();
    if (!analysis?.best) return;
    grid.focus(analysis.best);
    const isFlagged = game.latest.board[analysis.best.row][analysis.best.col] === 'F';
    const remedy = isFlagged ? ' Click it to take your flag off and open it.' : '';
    notify(describeHint(analysis, analysis.best) + remedy);
  }

  async function resign() {
    if (await ask('Give up?', 'The game counts as lost, and the mines are shown.', 'Give up')) {
      await game.command('resign');
    }
  }

  game.onChange(() => {
    restart.hidden = !isHost || !game.restartable || challengeId !== null;
    flagMode.hidden = !game.mine;
    hint.hidden = !isHost || challengeId !== null;
    heatMap.hidden = challengeId !== null;
    giveUp.hidden = !isHost;
    for (const tool of [flagMode, hint, giveUp]) tool.disabled = !game.playable;
    heatMap.disabled = !game.mine && advice.wouldUnrank;
    heatMap.ariaPressed = String(advice.heatMapIsOn);
    flagMode.ariaPressed = String(flagging);
  });

  return gameLayout(game, {
    words() {
      const [headline, detail] = describeGame(game.shown, game.mine);
      return [game.past ? 'Replay' : headline, detail];
    },
    gauges: [
      counters(
        game,
        counter(game, 'mine', 'Mines', () => String(minesLeft(game))),
      ),
      flagMode,
    ],
    board: [h('div', { class: 'scroller' }, grid.element)],
    tools: [restart, hint, heatMap, giveUp],
    cards: challengeId
      ? [challengeBeside(game), setup.card]
      : [
          ...(settings.shared ? [teamCard(game, grid, inviteLink)] : []),
          setup.card,
          challengeBeside(game),
          hallOfFameCard(game),
        ],
    inviteLink,
    isSealed: challengeId !== null,
    autoplay,
  });
}

/** @type {(analysis: Analysis, best: Cell) => string} */
function describeHint({ safeCells, probabilities }, best) {
  if (safeCells.some(({ row, col }) => row === best.row && col === best.col)) {
    return `The tile at ${place(best)} is safe.`;
  }
  const chance = probabilities?.[best.row][best.col] ?? null;
  return `Your best guess is ${place(best)}${chance === null ? '' : `, at a risk of ${percent(chance)}%`}.`;
}
