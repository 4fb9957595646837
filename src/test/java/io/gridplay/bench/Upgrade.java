package io.gridplay.bench;

import static io.gridplay.testing.Recording.RELEASE_1_0_0;

import io.gridplay.testing.Recording;
import java.time.Duration;
import java.util.Locale;

/** Times the first start on a database of 1.0.0 with 1,000,000 games. */
final class Upgrade {
    private static final int GAMES = 1_000_000;

    /** Copies of the recorded games in turn, each with a player of its own and the first and last entry of its log. */
    private static final String GROW = """
            create temporary table copy as
            select gen_random_uuid() as new_id, gen_random_uuid() as player, game.*
            from generate_series(1, %1$d / (select count(*) from game) + 1), game
            limit %1$d - (select count(*) from game);

            insert into player (id, token_hash) select player, sha256(uuid_send(player)) from copy;

            insert into game (id, creator, rev, version, actions, created_at, changed_at, started_at, finished_at, guest,
                              invite_hash, next_game_id, create_key, create_hash, kind, status, state)
            select new_id, player, rev, version, actions, created_at, changed_at, started_at, finished_at, guest,
                   invite_hash, next_game_id, case when create_key is not null then new_id end, create_hash, kind, status, state
            from copy;

            insert into game_log (game_id, version, actions, at, facts, checkpoint)
            select new_id, log.version, log.actions, at, facts, checkpoint
            from copy join game_log log on game_id = copy.id and log.version in (0, copy.version) and facts is not null;

            drop table copy
            """.formatted(GAMES);

    private Upgrade() {}

    static void run(Rig rig) throws Exception {
        RELEASE_1_0_0.load(rig.database());
        rig.sql(GROW);
        rig.sql("vacuum analyze");
        rig.sql("checkpoint");
        System.out.println(rig.sql(
                "select count(*) || ' games in ' || pg_size_pretty(pg_database_size(current_database())) from game"));

        Duration cpu = rig.databaseCpu();
        Rig.Replica replica = rig.start("256m");
        System.out.printf(
                Locale.ROOT,
                "ready in %.1f s, of which the migrations took %s s; %.1f s of the database's CPU%n",
                replica.startTime().toMillis() / 1e3,
                rig.sql(
                        "select round(sum(execution_time) / 1e3, 1) from flyway_schema_history where installed_rank > 2"),
                rig.databaseCpu().minus(cpu).toMillis() / 1e3);
        Recording.expectSame(
                replica.client(), RELEASE_1_0_0.exchanges().stream().filter(Recording.Exchange::isRetry));
    }
}
