package io.gridplay.bench;

import io.gridplay.testing.Challenge;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Reply;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;

/** Closes challenges that have 10,000 unfinished attempts. */
final class Challenges {
    private static final int ATTEMPTS = 10_000;
    private static final Duration TIME_TO_FILL = Duration.ofSeconds(20);

    /** Copies of an attempt, each of a player of its own. */
    private static final String FILL = """
            with games as (
                insert into game (id, players, rev, version, actions, created_at, changed_at, started_at, kind, status, state, challenge_id, alarm)
                select gen_random_uuid(), array[gen_random_uuid()], rev, 0, actions, created_at, changed_at, started_at, kind, status, state, challenge_id, alarm
                from game, generate_series(2, %d) where id = '%s'
                returning *
            ), players as (insert into player (id) select players[1] from games),
            alarms as (insert into game_alarm select id, alarm from games)
            insert into minesweeper_attempt (game_id, challenge_id, player) select id, challenge_id, players[1] from games
            """;

    private static final String UNRANKED = "select count(*) from minesweeper_attempt where not ended";

    private final Rig rig;
    private final Client client;

    Challenges(Rig rig) throws Exception {
        this.rig = rig;
        client = rig.start("256m").client();
    }

    void run() throws Exception {
        Challenge early = filled(Instant.now().plus(Duration.ofDays(1)));
        time("ended by their maker, on a new replica", thread -> client.send(early.close()));
        awaitNone(UNRANKED);

        Instant closesAt = Instant.now().plus(TIME_TO_FILL);
        filled(closesAt);
        Thread.sleep(Duration.between(Instant.now(), closesAt).toMillis());
        time("ended at closesAt", thread -> awaitNone("select count(*) from game where finished_at is null"));
        time("and then the rest of them ranked", thread -> awaitNone(UNRANKED));
    }

    private void time(String name, Crowd.Member<?> work) throws IOException {
        long start = System.nanoTime();
        Cost.of(rig, ATTEMPTS, 1, work)
                .print(String.format(
                        Locale.ROOT, "10,000 attempts %s: %.2f s", name, (System.nanoTime() - start) / 1e9));
    }

    private Challenge filled(Instant closesAt) throws SQLException {
        String maker = client.newToken();
        Reply made =
                client.send(Challenge.creation("{'preset': 'intermediate', 'closesAt': '" + closesAt + "'}", maker));
        Challenge challenge = new Challenge(made.string("id"), maker);
        rig.sql(FILL.formatted(ATTEMPTS, client.send(challenge.attempt(maker)).string("id")));
        return challenge;
    }

    private boolean awaitNone(String count) throws SQLException, InterruptedException {
        while (!rig.sql(count).equals("0")) {
            Thread.sleep(100);
        }
        return true;
    }
}
