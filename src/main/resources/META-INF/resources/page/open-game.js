// The ways into a game: by its link, by an invite, or by its tab.

/** @import {Kind, Snapshot} from './types.js' */
import { isRefusal, request } from './api.js';
import { noSuchPage } from './dead-ends.js';
import { LiveGame, newestAfter } from './live-game.js';
import { minesweeperScreen } from './minesweeper/screen.js';
import { createGame, go } from './navigation.js';
import { myId } from './players.js';
import { stored } from './stored.js';
import { ticTacToeScreen } from './tictactoe/screen.js';
import { notify } from './ui/notices.js';
import { present } from './ui/shell.js';

const GAMES = {
  minesweeper: { screen: minesweeperScreen, firstSettings: { preset: 'beginner' } },
  tictactoe: { screen: ticTacToeScreen, firstSettings: { opponent: 'computer', level: 'medium' } },
};

/**
 * Opens the player's newest game if it is unfinished, and else starts another like it.
 * @type {(kind: Kind, signal: AbortSignal) => Promise<void>}
 */
export async function resumeGame(kind, signal) {
  const { items } = await request('GET', `/${kind}/games?limit=1`, { needsPlayer: true, signal });
  const [newest] = items;
  if (newest && !newest.finishedAt) return go([kind, newest.id], { replace: true });
  const wasAlone = newest && newest.settings.opponent !== 'remote' && !newest.settings.shared && !newest.challengeId;
  const settings = wasAlone ? newest.settings : GAMES[kind].firstSettings;
  const snapshot = await createGame(kind, settings, signal);
  go([kind, snapshot.id], { replace: true, snapshot });
}

/** @type {(kind: Kind, parts: string[], signal: AbortSignal, known?: any) => Promise<void>} */
export async function openGame(kind, [id, verb, invite], signal, known) {
  const path = `/${kind}/games/${encodeURIComponent(id)}`;
  if (verb === 'join') return join(kind, await request('GET', path, { signal }), invite, signal);
  if (verb && verb !== 'replay') return present(noSuchPage());
  const snapshot = known ?? (await request('GET', path, { signal }));
  const game = new LiveGame(kind, snapshot, snapshot.settings.shared && snapshot.yours ? await myId() : '', signal);
  signal.throwIfAborted();
  present(GAMES[kind].screen(game, verb === 'replay'));
  if (!snapshot.nextGameId) await game.watch();
}

/** @type {(kind: Kind, snapshot: Snapshot, invite: string, signal: AbortSignal) => Promise<void>} */
async function join(kind, snapshot, invite, signal) {
  if (kind === 'minesweeper') {
    // A shared board's invite outlives its restarts.
    snapshot = await newestAfter(kind, snapshot, signal);
    stored.invite.set(invite);
  }
  try {
    snapshot = await request('POST', `/${kind}/games/${snapshot.id}/join`, { body: { invite }, signal });
  } catch (error) {
    if (isRefusal(error, 'seat-taken')) notify('Someone else took the seat, so you are watching.');
    else if (isRefusal(error, 'forbidden', 'invalid-request')) notify('That invite is not valid, so you are watching.');
    else if (isRefusal(error, 'game-over')) notify('This game is already over.');
    else throw error;
  }
  go([kind, snapshot.id], { replace: true, snapshot });
}
