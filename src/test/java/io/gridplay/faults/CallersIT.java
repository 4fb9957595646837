package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.sql.Connection;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Players who are made, revoked, banned and deleted through one replica, as the other sees them. */
class CallersIT extends TwoReplicas {
    private static final long PROMISED_MILLIS = 2000;
    private static final int GAMES = 100_000;
    private static final String TOKENS = "/v1/players/me/tokens";

    @Test
    void racingFirstCallsOnTwoReplicasMakeOnePlayer() throws Exception {
        for (int round = 0; round < 5; round++) {
            String externalId = "racer-" + UUID.randomUUID();
            CheckedServer.SECRETS.add(externalId);
            Request me = Callers.me(Callers.user(externalId));

            List<String> ids =
                    Crowd.of(100, number -> client.send(me).expect(200).string("id"));

            assertThat(Set.copyOf(ids))
                    .containsExactlyElementsOf(
                            database.column("select id from player where external_id = ?", externalId))
                    .hasSize(1);
        }
    }

    @Test
    void aRevocationStopsTheTokenAndItsStreamOnTheOtherReplica() throws Exception {
        Game game = client.create();
        Reply second = client.send(Request.post(TOKENS).as(game.token())).expect(201);
        Game revoked = game.as(second.string("token"));
        try (EventSource watcher = new EventSource(revoked, b)) {
            new Client(a)
                    .send(Request.delete(TOKENS + "/" + second.string("id")).as(game.token()))
                    .expect(204);
            Thread.sleep(PROMISED_MILLIS);

            new Client(b).send(revoked.get("")).refused(401, "unauthorized");
            assertThat(watcher.awaitEnd()).isEqualTo(401);
        }
    }

    @Test
    void aBanHoldsOnAReplicaThatWasFrozenMeanwhile() throws Exception {
        Game game = client.create();
        String id = new Client(b).send(Callers.me(game.token())).string("id");

        b.signal("STOP");
        try {
            new Client(a).send(Callers.moderate(id, "{'banned': true}")).expect(200);
            Thread.sleep(PROMISED_MILLIS);
        } finally {
            b.signal("CONT");
        }

        new Client(b).send(game.step(0)).refused(403, "banned");
    }

    @Test
    void aReplicaThatCanLearnOfNoChangeStopsTrustingWhatItKnows() throws Exception {
        Game revoked = client.create();
        Game banned = client.create();
        Client other = new Client(b);
        String revokedId = other.send(Callers.me(revoked.token())).string("id");
        String bannedId = other.send(Callers.me(banned.token())).string("id");
        try (EventSource watcher = new EventSource(revoked, b);
                Connection blocker = database.connect();
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("lock table player_change");
            database.execute("delete from token where player = '" + revokedId + "'");
            database.execute("update player set banned = true where id = '" + bannedId + "'");
            Thread.sleep(PROMISED_MILLIS);

            other.send(revoked.step(0)).refused(401, "unauthorized");
            other.send(banned.step(0)).refused(403, "banned");
            assertThat(watcher.awaitEnd()).isEqualTo(401);
        }
    }

    @Test
    void aDeletionThatIsKilledHalfwayFinishesAndHoldsUpNoMove() throws Exception {
        String externalId = "leaver-" + UUID.randomUUID();
        String name = UUID.randomUUID().toString().substring(4);
        CheckedServer.SECRETS.add(externalId);
        String user = Callers.user(externalId);
        String id = client.send(Callers.edit(user, "{'name': '" + name + "'}"))
                .expect(200)
                .string("id");
        copy(Wins.named(client, user, name));
        Game neighbour = client.create();
        String gamesLeft = "select count(*) from seat where player = '" + id + "'";

        client.send(Callers.delete(id)).expect(204);
        await("a deletion under way").until(() -> database.number(gamesLeft) < GAMES);
        a.kill();
        b.kill();
        assertThat(database.number(gamesLeft)).isPositive();
        a.startAgain();
        b.startAgain();

        long start = System.nanoTime();
        List<Long> millis = new ArrayList<>();
        await("the deletion's end").until(() -> {
            long sent = System.nanoTime();
            client.send(neighbour.flag(0, 0, "cycle").keyed()).expect(200);
            millis.add((System.nanoTime() - sent) / 1_000_000);
            assertThat(
                            database.number(
                                    "select count(*) from pg_stat_activity where wait_event_type = 'Lock' and query like '%update game%'"))
                    .isZero();
            return database.number("select count(*) from player where id = ?::uuid", id) == 0;
        });
        printTime("The rest of the deletion", start);
        Collections.sort(millis);
        System.out.printf(
                "%d moves meanwhile: median %d ms, slowest %d ms%n",
                millis.size(), millis.get(millis.size() / 2), Collections.max(millis));

        assertThat(database.number("select count(*) from game where ?::uuid = any(players)", id))
                .isZero();
        assertThat(database.number("select count(*) from game_log where game_id not in (select id from game)"))
                .isZero();
        String dump = database.run("pg_dump", Postgres.DATABASE);
        assertThat(Stream.of(neighbour.id(), name, externalId).filter(dump::contains))
                .containsExactly(neighbour.id());
    }

    /** Gives its player {@link #GAMES} more like it, with their logs. */
    private void copy(Game game) throws Exception {
        String columns = database.column("""
                select string_agg(column_name, ', ') from information_schema.columns
                where table_name = 'game' and column_name not in ('id', 'serial', 'create_key')
                """).get(0);
        database.execute("""
                with copies as (
                    insert into game (id, %1$s) select gen_random_uuid(), %1$s from game, generate_series(1, %3$s) where id = '%2$s'
                    returning id, players, kind, serial
                ), seats as (
                    insert into seat (player, kind, serial, game_id) select players[1], kind, serial, id from copies
                )
                insert into game_log (game_id, version, actions, at, entries, checkpoint)
                select copies.id, version, actions, at, entries, checkpoint from copies, game_log where game_id = '%2$s'
                """.formatted(columns, game.id(), GAMES));
    }
}
