package io.gridplay.bench;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Times every call on a database of 1,000,000 games, results and scores and 100,000 players, and on one of a hundredth of
 * that. The two take turns, so that their replicas are equally warm.
 */
final class Scale {
    /** Copies of a won game, each with its seat, first log entry, result and score. Each player has ten. */
    private static final String GROW = """
            with model as (select * from game where id = '%s'), players as (
                insert into player (id, name, external_id)
                select id, 'Benchmark', id::text from (select gen_random_uuid() from generate_series(1, 1000)) made (id)
                returning id
            ), tokens as (
                insert into token (hash, player) select sha256(uuid_send(id)), id from players
            ), counted as (
                insert into minesweeper_stats (player, played, won, streak, best_streak, no_guess, preset)
                select id, 10, 10, 10, 10, true, 'beginner' from players
            ), games as (
                insert into game (id, players, rev, version, actions, created_at, changed_at, started_at, finished_at, kind, status, state)
                select gen_random_uuid(), array[players.id], rev, 0, 0, created_at, changed_at, started_at, finished_at, kind, status, state
                from model, players, generate_series(1, 10)
                returning *
            ), logged as (
                insert into game_log (game_id, version, actions, at, entries, checkpoint)
                select id, 0, 0, created_at, (select entries from game_log where game_id = (select id from model) and version = 0), state
                from games
            ), seated as (
                insert into seat (player, kind, serial, game_id) select players[1], kind, serial, id from games
            ), scored as (
                insert into minesweeper_score (game_id, player, leaderboard, name, elapsed_ms, finished_at, moves, bbbv, automated)
                select id, players[1], 'beginner/no-guess', 'Benchmark', 0, finished_at - random() * interval '1 day', 20, 20, true
                from games
                returning *
            ), ranked as (
                insert into ranking_entry (player, automated, list, division, sort_key, details)
                select distinct on (player) player, true, 'hall/beginner/no-guess/all', 'programs/hall/beginner/no-guess/all',
                    ranking_sort_key(elapsed_ms, finished_at, game_id), json_build_object('name', name, 'moves', moves, 'bbbv', bbbv)
                from scored order by player, finished_at
            ), numbered as (
                update result_counter set last_position = last_position + 10000 returning last_position
            )
            insert into game_result (position, body)
            select last_position - 10000 + n, (select body from game_result where position = 1) from numbered, generate_series(1, 10000) n
            """;

    private static final String COUNT_BUCKETS = """
            delete from ranking_bucket;
            select ranking_cut(division, '', count(*)) from ranking_entry group by division
            """;

    private static final String SIZE = """
            select format('%s games, %s results, %s scores, %s players', count(*), (select count(*) from game_result),
                (select count(*) from minesweeper_score), (select count(*) from player))
            from game
            """;

    private static final Duration TIME_EACH = Duration.ofMillis(150);
    private static final int PASSES = 4;

    private final Client client;
    private final Wrk moves;

    /** The median of each call in its best pass, since noise only ever adds time. */
    private final Map<String, Double> millis = new LinkedHashMap<>();

    private Scale(Rig rig, int steps) throws Exception {
        client = rig.start("256m").client();
        Game won = client.rankedWin();
        client.send(Callers.feed("wait=30"));
        for (int step = 0; step < steps; step++) {
            rig.sql(GROW.formatted(won.id()));
        }
        rig.sql(COUNT_BUCKETS);
        rig.sql("vacuum analyze");
        rig.sql("checkpoint");
        System.out.println(rig.sql(SIZE));
        List<Request> flags = client.endlessExpertGames(512).stream()
                .map(Client.Endless::flag)
                .toList();
        moves = Wrk.replaying(rig, flags);
    }

    static void run(Rig smallRig) throws Exception {
        try (Rig largeRig = new Rig()) {
            Scale small = new Scale(smallRig, 1);
            Scale large = new Scale(largeRig, 100);
            for (int pass = 0; pass < PASSES; pass++) {
                small.measure();
                large.measure();
            }
            List<String> calls = new ArrayList<>(small.millis.keySet());
            calls.sort(Comparator.comparing(call -> large.millis.get(call) / small.millis.get(call)));
            for (String call : calls) {
                double time = large.millis.get(call);
                System.out.printf(
                        Locale.ROOT, "%-58s %8.2f ms, %.2f times as long%n", call, time, time / small.millis.get(call));
            }
        }
    }

    private void measure() throws Exception {
        note(
                "moves on 32 connections",
                moves.run(Loads.CONNECTIONS, Loads.SECONDS, client).p50());
        new Calls(client, TIME_EACH, (call, timings) -> note(call, timings.p50())).everyOperation();
    }

    private void note(String call, double median) {
        millis.merge(call, median, Math::min);
    }
}
