import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { MinesweeperApi, NewMinesweeperGamePresetEnum } from '../target/default/typescript';
import { assertRefused, failure, newPlayer, withToken } from './service';

const twoMines = { newMinesweeperGame: { layout: ['*..', '...', '..*'] } };
let api: MinesweeperApi;

beforeEach(async () => {
  api = new MinesweeperApi(await newPlayer());
});

test('wins by analysis and enters the hall of fame', async () => {
  const board = { preset: 'intermediate', noGuess: true } as const;
  const { id, settings } = await api.createMinesweeperGame({ newMinesweeperGame: board });
  let game = await api.revealMinesweeperCell({ id, cell: { row: 8, col: 8 } });
  while (game.status === 'playing') {
    const minesweeperPosition = { board: game.board, mines: settings.mines };
    const { safeCells } = await api.analyzeMinesweeperPosition({ minesweeperPosition });
    const moves = safeCells.map((cell) => ({ type: 'reveal' as const, ...cell }));
    game = await api.playMinesweeperMoves({ id, minesweeperMoves: { moves } });
  }
  assert.equal(game.status, 'won');
  assert(game.startedAt && game.finishedAt);
  assert.equal(game.finishedAt.getTime() - game.startedAt.getTime(), game.elapsedMs);

  assert.equal((await api.getMinesweeperScore({ id })).name, null);
  const entry = await api.nameMinesweeperScore({ id, scoreName: { name: 'Τύπος' } });
  assert.deepEqual([entry.name, entry.bbbv], ['Τύπος', game.stats?.bbbv]);
  const { items } = await api.getMinesweeperLeaderboard({ ...board, bots: entry.bot, around: 'me' });
  assert.deepEqual(items.filter(({ gameId }) => gameId === id), [entry]);

  await api.withdrawMinesweeperScore({ id });
  assert.equal((await api.getMinesweeperScore({ id })).name, null);
});

test('shares a board', async () => {
  const { id, invite } = await api.createMinesweeperGame({ newMinesweeperGame: { shared: true } });
  assert(invite);
  const joined = await new MinesweeperApi(await newPlayer()).joinMinesweeperGame({ id, invite: { invite } });
  assert.equal(joined.players.length, 2);
  const next = await api.restartMinesweeperGame({ id, minesweeperRestart: { newInvite: true } });
  assert.notEqual(next.invite, invite);
});

test('runs a challenge', async () => {
  const closesAt = new Date(Date.now() + 3_600_000);
  const made = await api.createMinesweeperChallenge({ newChallenge: { name: 'Class 7b', closesAt } });
  const { id } = made;
  assert.deepEqual([made.closesAt, made.layout], [closesAt, null]);
  assert.deepEqual((await api.listMinesweeperChallenges()).items, [made]);

  const game = await new MinesweeperApi(await newPlayer()).attemptMinesweeperChallenge({ id });
  await assertRefused(403, 'sealed', api.getMinesweeperGame({ id: game.id }));
  assert.equal((await api.getMinesweeperChallenge({ id })).attempts, 1);
  assert.equal((await api.closeMinesweeperChallenge({ id })).layout?.length, 9);
  const { items } = await api.getMinesweeperChallengeResults({ id });
  assert.deepEqual(items.map(({ gameId, status }) => [gameId, status]), [[game.id, 'lost']]);

  await api.deleteMinesweeperChallenge({ id });
  const daily = await api.getMinesweeperDailyChallenge();
  assert.equal((await api.getMinesweeperDailyChallenge({ date: daily.opensAt })).id, daily.id);
});

test('flags, chords, takes a hint and loses', async () => {
  const { id } = await api.createMinesweeperGame(twoMines);
  const one = { id, cell: { row: 0, col: 1 } };
  await api.revealMinesweeperCell(one);
  const flagged = await api.flagMinesweeperCell({ id, minesweeperFlag: { row: 0, col: 0 } });
  assert.deepEqual(flagged.board, ['F1.', '...', '...']);
  assert.deepEqual((await api.chordMinesweeperCell(one)).board, ['F10', '121', '...']);

  const { analysis } = await api.getMinesweeperHint({ id });
  assert.deepEqual(analysis.probabilities?.[0], [1, null, null]);

  const lost = await api.revealMinesweeperCell({ id, cell: { row: 2, col: 2 } });
  assert.deepEqual([lost.status, lost.layout], ['lost', ['*10', '121', '01*']]);
  assert.deepEqual(await api.getMinesweeperGame({ id, version: 2 }), flagged);
  assert.equal((await api.getMinesweeperPicture({ id })).type, 'image/png');
  assert.match(await api.getMinesweeperReplay({ id }), /^Status: lost$/m);
  const { items } = await api.getMinesweeperHistory({ id });
  const types = items.flatMap(({ actions }) => actions.map(({ type }) => type));
  assert.deepEqual(types, ['create', 'reveal', 'flag', 'chord', 'hint', 'reveal']);
});

test('starts with no token and no body', async () => {
  const { id, token } = await new MinesweeperApi(withToken()).createMinesweeperGame();
  assert(token);
  assert.equal((await new MinesweeperApi(withToken(token)).resignMinesweeperGame({ id })).status, 'lost');
});

test('restarts, lists and deletes', async () => {
  const { id } = await api.createMinesweeperGame(twoMines);
  const next = await api.restartMinesweeperGame({ id });

  const first = await api.listMinesweeperGames({ status: ['ready', 'lost'], limit: 1 });
  assert.deepEqual(first.items.map((game) => game.id), [next.id]);
  assert(first.nextCursor);
  const last = await api.listMinesweeperGames({ status: ['ready', 'lost'], cursor: first.nextCursor });
  assert.deepEqual(last.items.map((game) => game.nextGameId), [next.id]);
  assert.equal(last.nextCursor, null);

  await api.deleteMinesweeperGame({ id });
  await assertRefused(404, 'not-found', api.getMinesweeperGame({ id }));
});

test('posts settings back', async () => {
  const { items } = await api.listMinesweeperPresets();
  assert.deepEqual(items.map(({ preset }) => preset), Object.values(NewMinesweeperGamePresetEnum));
  for (const settings of [...items, (await api.createMinesweeperGame(twoMines)).settings]) {
    assert.deepEqual((await api.createMinesweeperGame({ newMinesweeperGame: settings })).settings, settings);
  }
});

test('sends keys and conditions', async () => {
  const create = { ...twoMines, idempotencyKey: 'game' };
  const { id } = await api.createMinesweeperGame(create);
  assert.equal((await api.createMinesweeperGame(create)).id, id);

  const toggle = { id, minesweeperFlag: { row: 0, col: 0 }, ifMatch: '"0"' };
  const keyed = { ...toggle, idempotencyKey: 'flag' };
  assert.deepEqual(await api.flagMinesweeperCell(keyed), await api.flagMinesweeperCell(keyed));
  await assertRefused(412, 'stale-version', api.flagMinesweeperCell(toggle));
  assert.equal((await failure(api.getMinesweeperGame({ id, ifNoneMatch: '"1"' }))).status, 304);
});

test('reads which field was refused', async () => {
  const { id } = await api.createMinesweeperGame(twoMines);
  const offTheBoard = api.revealMinesweeperCell({ id, cell: { row: 0, col: -1 } });
  const { errors } = await assertRefused(400, 'invalid-request', offTheBoard);
  assert.deepEqual(errors.map(({ field }) => field), ['col']);
});
