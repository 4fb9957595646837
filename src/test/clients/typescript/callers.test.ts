import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { MinesweeperApi, OperatorApi, PlayersApi, TicTacToeApi } from '../target/default/typescript';
import type { EndedGame } from '../target/default/typescript';
import { assertRefused, forUser, newPlayer, withToken } from './service';

test('names itself, rotates its token and leaves', async () => {
  const first = new PlayersApi(await newPlayer());
  const { id } = await first.editOwnPlayer({ ownPlayerEdit: { name: 'Ada', bot: true } });
  assert.equal((await first.getOwnPlayer()).externalId, null);
  assert.deepEqual((await first.getPlayers({ id: [id, randomUUID()] })).items, [{ id, name: 'Ada', bot: true }]);

  const brief = await first.createToken({ tokenRequest: { expiresInSeconds: 60 } });
  assert(brief.expiresAt);
  await first.revokeToken({ id: brief.id });
  const second = new PlayersApi(withToken((await first.createToken()).token));
  await second.revokeOtherTokens();
  assert.deepEqual((await second.listTokens()).items.map(({ current }) => current), [true]);

  await second.deleteOwnPlayer();
  await assertRefused(401, 'unauthorized', second.getOwnPlayer());
});

test("plays for a backend's user, whom the operator follows and removes", async () => {
  const externalId = `chat:+${randomUUID()}`;
  const games = new TicTacToeApi(forUser(externalId, 'general'));
  const operator = new OperatorApi(withToken(process.env.GRIDPLAY_OPERATOR_KEYS));
  let batch = await operator.getResults({ cursor: 'latest' });

  const { id } = await games.createTicTacToeGame({ newTicTacToeGame: { opponent: 'computer' } });
  await games.playTicTacToeMove({ id, cell: { row: 1, col: 1 } });
  await games.resignTicTacToeGame({ id });

  let ended: EndedGame | undefined;
  for (let tries = 0; !ended && tries < 30; tries++) {
    batch = await operator.getResults({ cursor: batch.nextCursor, wait: 2 });
    ended = batch.items.find(({ gameId }) => gameId === id);
  }
  assert.equal(ended?.group, 'general');
  assert.deepEqual((await games.getTicTacToeStats()).items.map(({ lost }) => lost), [1]);
  assert.deepEqual((await new MinesweeperApi(forUser(externalId)).getMinesweeperStats()).items, []);

  const [player] = (await operator.listManagedPlayers({ externalId })).items;
  await operator.editManagedPlayer({ id: player.id, managedPlayerEdit: { banned: true } });
  assert.equal((await operator.getManagedPlayer({ id: player.id })).banned, true);
  await assertRefused(403, 'banned', games.createTicTacToeGame());
  await operator.deleteManagedPlayer({ id: player.id });
});
