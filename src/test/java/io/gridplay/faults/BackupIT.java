package io.gridplay.faults;

import static io.gridplay.faults.Requests.flag;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What docs/operating.md has an operator do to the database, here with the replicas left running. */
class BackupIT extends TwoReplicas {
    @Test
    void aDumpRestoresWhole() throws Exception {
        Game famous = Wins.named(client, client.newPlayer(), "Ada");
        Game game = client.create();
        Request move = flag(game, 0).keyed();
        client.send(move).expect(200);
        try (Load load = new Load(a, b)) {
            load.finish();
            // Even idle replicas write: their heartbeat, and the last results.
            signalBoth("STOP");
            try {
                List<String> before = database.contents();
                dump();
                restore();
                assertThat(database.contents()).isEqualTo(before);
            } finally {
                signalBoth("CONT");
            }
            load.audit(client);
        }
        assertThat(client.send(move).version()).as("The key is still known").isEqualTo(1);
        Game later = Wins.named(client, client.newPlayer(), "Grace");
        assertThat(Wins.names(client)).containsExactlyInAnyOrder("Ada", "Grace");
        for (Game each : List.of(famous, later)) {
            client.send(each.delete()).expect(204);
        }
    }

    @Test
    void aWarmCacheOverwritesNothingAfterARestore() throws Exception {
        Client onA = new Client(a);
        Game game = onA.create();
        onA.send(flag(game, 0).keyed()).expect(200);
        dump();
        assertThat(onA.send(flag(game, 1).keyed()).version()).isEqualTo(2);
        Game lost = onA.create();

        restore();
        // Other work meets the dead connections first, since a failed move would make the replica forget its guess.
        onA.send(flag(onA.create(), 0).keyed()).expect(200);
        assertThat(new Client(b).send(flag(game, 2).keyed()).version()).isEqualTo(2);

        // The first replica holds a version 2 as well, but another one.
        Reply reply = onA.send(flag(game, 3).keyed());
        assertThat(reply.version()).isEqualTo(3);
        assertThat(reply.cells()).startsWith("F.FF.");
        onA.send(lost.get("")).expect(404);
    }

    @Test
    void aVoidedTokenIsRefused() throws Exception {
        Game game = new Client(a).create();
        database.execute("""
                delete from token
                where player = (select players[1] from game where id = '%s')
                """.formatted(game.id()));
        // The other replica remembers it for a minute.
        b.send(flag(game, 0)).expect(401);
    }

    private void signalBoth(String name) throws Exception {
        a.signal(name);
        b.signal(name);
    }

    private void dump() throws Exception {
        database.run("pg_dump", "--format=custom", "--file=gridplay.dump", Postgres.DATABASE);
    }

    private void restore() throws Exception {
        database.run("dropdb", "--force", Postgres.DATABASE);
        database.run("createdb", "--owner=" + Postgres.USER, Postgres.DATABASE);
        database.run(
                "pg_restore",
                "--single-transaction",
                "--no-owner",
                "--role=" + Postgres.USER,
                "--dbname=" + Postgres.DATABASE,
                "gridplay.dump");
    }
}
