package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RetentionIT extends TwoReplicas {
    private static final int COPIES = 20_000;
    private static final String EXPIRED = "gridplay_games_expired_total";

    @Test
    void twoReplicasDeleteEachIdleGameOnceAndSpareTheHallOfFame() throws Exception {
        Game famous = Wins.named(client, client.newPlayer(), "Ada");
        Game unnamed = Wins.ranked(client, famous.token());
        Game active = client.create();
        // With a retention of a second both sweep all the time, so the games' own times say what is idle.
        database.execute("update game set changed_at = now() + interval '1 day'");
        a.kill();
        b.kill();
        startBoth(Map.of("GRIDPLAY_RETENTION", "1s"));
        client.send(unnamed.get("")).expect(200);
        client.send(unnamed.get("")).expect(200);

        database.execute("""
                with copies as (
                    insert into game (id, players, rev, version, actions, created_at, changed_at, kind, status, state)
                    select gen_random_uuid(), players, rev, 0, 0, created_at, created_at, kind, status, state
                    from game, generate_series(1, %1$d) where id = '%2$s'
                    returning id, created_at)
                insert into game_log (game_id, version, actions, at) select id, 0, 0, created_at from copies;
                update game set changed_at = created_at where changed_at > now() and id <> '%2$s'
                """.formatted(COPIES, active.id()));

        await("the sweeps").until(() -> database.number("select count(*) from game") <= 2);
        await("their counts").until(() -> a.metric(EXPIRED) + b.metric(EXPIRED) == COPIES + 1);
        System.out.printf("Deleted by each replica: %.0f and %.0f%n", a.metric(EXPIRED), b.metric(EXPIRED));
        assertThat(database.column("select id from game")).containsExactlyInAnyOrder(famous.id(), active.id());
        assertThat(database.column("select distinct game_id from game_log"))
                .containsExactlyInAnyOrder(famous.id(), active.id());
        assertThat(Wins.names(client)).containsExactly("Ada");
        a.send(unnamed.get("")).expect(404);
        b.send(unnamed.post("restart")).expect(404);
    }
}
