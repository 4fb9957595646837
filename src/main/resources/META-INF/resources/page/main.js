// Turns the address into a screen. For how the page talks to the service, read api.js, commands.js and events.js.

/** @import {Snapshot} from './types.js' */
import { Refusal } from './api.js';
import { challengeScreen, challengesScreen } from './challenges/screens.js';
import { resendUnanswered } from './commands.js';
import { noSuchPage, refusedScreen } from './dead-ends.js';
import { newDeviceScreen } from './me/devices.js';
import { meScreen } from './me/screen.js';
import { myGamesScreen } from './my-games.js';
import { onNavigate } from './navigation.js';
import { openGame, resumeGame } from './open-game.js';
import { lobbyScreen } from './tictactoe/lobby.js';
import { notify } from './ui/notices.js';
import { inPlainWords } from './ui/refusals.js';
import { leaveScreen, present, setUpShell } from './ui/shell.js';

/** @type {(parts: string[], signal: AbortSignal, snapshot?: Snapshot) => Promise<void>} */
async function route([section, ...rest], signal, snapshot) {
  switch (section) {
    case undefined:
      return resumeGame('minesweeper', signal);
    case 'minesweeper':
    case 'tictactoe':
      return rest.length > 0 ? openGame(section, rest, signal, snapshot) : resumeGame(section, signal);
    case 'challenges':
      return rest.length > 0 ? challengeScreen(rest[0], signal) : challengesScreen(signal);
    case 'lobby':
      return lobbyScreen(signal);
    case 'games':
      return myGamesScreen(signal);
    case 'me':
      return rest[0] === 'device' ? newDeviceScreen(encodeURIComponent(rest[1]), signal) : meScreen(signal);
    default:
      return present(noSuchPage());
  }
}

/** @param {Refusal} refusal */
function showDeadEnd(refusal) {
  leaveScreen();
  present(refusedScreen(refusal));
}

/** @param {Refusal} refusal */
function showRefusal(refusal) {
  if (refusal.status === 401) return showDeadEnd(refusal);
  // A private service lets a stranger watch a game, and do nothing that is offered beside it.
  if (refusal.code === 'private-service') document.querySelector('.side')?.remove();
  notify(inPlainWords(refusal));
}

// So no caller needs to catch a refusal only to show it, or a read that was cut short by leaving its screen.
addEventListener('unhandledrejection', (event) => {
  const { reason } = event;
  if (reason instanceof Refusal) showRefusal(reason);
  else if (reason?.name !== 'AbortError') return;
  event.preventDefault();
});

setUpShell();
resendUnanswered();
onNavigate(async (parts, snapshot) => {
  try {
    await route(parts, leaveScreen(), snapshot);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showDeadEnd(error);
  }
});
