import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { NewTicTacToeGameOpponentEnum, TicTacToeApi } from '../target/default/typescript';
import { assertRefused, newPlayer } from './service';

let api: TicTacToeApi;

beforeEach(async () => {
  api = new TicTacToeApi(await newPlayer());
});

test('draws against the computer by analysis', async () => {
  let game = await api.createTicTacToeGame({ newTicTacToeGame: { opponent: 'computer' } });
  const bestMove = async () => (await api.analyzeTicTacToePosition({ ticTacToePosition: { board: game.board } })).best;
  for (let cell = await bestMove(); cell !== null; cell = await bestMove()) {
    game = await api.playTicTacToeMove({ id: game.id, cell });
  }
  assert.equal(game.status, 'draw');
});

test('beats a remote player, who resigns the rematch', async () => {
  const guest = new TicTacToeApi(await newPlayer());
  const { id, invite } = await api.createTicTacToeGame({ newTicTacToeGame: { opponent: 'remote' } });
  const move = (player: TicTacToeApi, row: number, col: number) => player.playTicTacToeMove({ id, cell: { row, col } });
  assert(invite);
  assert.equal((await guest.joinTicTacToeGame({ id, invite: { invite } })).you, 'O');
  await assertRefused(409, 'not-your-turn', move(guest, 0, 0));

  for (const col of [0, 1]) {
    await move(api, 0, col);
    await move(guest, 1, col);
  }
  const won = await move(api, 0, 2);
  assert.equal(won.winner, 'X');
  assert.deepEqual(won.line, [0, 1, 2].map((col) => ({ row: 0, col })));

  const rematch = await api.restartTicTacToeGame({ id });
  assert.equal((await guest.restartTicTacToeGame({ id })).id, rematch.id);
  const resigned = await guest.resignTicTacToeGame({ id: rematch.id });
  assert.deepEqual([resigned.status, resigned.line], ['won', null]);
});

test('finds a stranger in the lobby, and agrees a rated draw', async () => {
  const stranger = new TicTacToeApi(await newPlayer());
  const { id, you } = await api.seekTicTacToeOpponent({ newTicTacToeSeek: { rated: true, clock: { secondsPerMove: 600 } } });
  assert.equal(you, null);
  const [{ settings, rated }] = (await stranger.listTicTacToeSeeks()).items;

  const paired = await stranger.seekTicTacToeOpponent({ newTicTacToeSeek: { ...settings, rated } });
  assert.deepEqual([paired.id, paired.clock], [id, { x: 600_000, o: 600_000 }]);
  await api.drawTicTacToeGame({ id, ticTacToeDraw: { action: 'offer' } });
  assert.equal((await stranger.drawTicTacToeGame({ id, ticTacToeDraw: { action: 'accept' } })).endReason, 'agreed');

  const own = async () => (await api.getTicTacToeRatings({ around: 'me', limit: 1 })).items.map(({ rating }) => rating);
  for (let tries = 0; (await own()).length === 0 && tries < 300; tries++) await setTimeout(100);
  assert.deepEqual(await own(), [1500]);
});

test('withdraws a seek', async () => {
  const { id } = await api.seekTicTacToeOpponent();
  assert.equal((await api.abortTicTacToeGame({ id })).endReason, 'aborted');
});

test('undoes, lists and deletes', async () => {
  const { id } = await api.createTicTacToeGame();
  const cell = { row: 1, col: 1 };
  await api.playTicTacToeMove({ id, cell });
  assert.equal((await api.undoTicTacToeMove({ id })).moves, 0);
  assert.deepEqual((await api.getTicTacToeGame({ id, version: 1 })).lastMove, cell);
  assert.equal((await api.getTicTacToePicture({ id, version: 1 })).type, 'image/png');
  const history = await api.getTicTacToeHistory({ id });
  assert.deepEqual(history.items.map(({ actions }) => actions[0].type), ['create', 'move', 'undo']);
  assert.deepEqual((await api.listTicTacToeGames({ status: ['playing'] })).items.map((game) => game.id), [id]);

  await api.deleteTicTacToeGame({ id });
  assert.deepEqual((await api.listTicTacToeGames()).items, []);
});

test('posts settings back', async () => {
  for (const opponent of Object.values(NewTicTacToeGameOpponentEnum)) {
    const { settings } = await api.createTicTacToeGame({ newTicTacToeGame: { rows: 4, cols: 7, opponent } });
    assert.equal(settings.winLength, 4);
    assert.deepEqual((await api.createTicTacToeGame({ newTicTacToeGame: settings })).settings, settings);
  }
});
