package io.gridplay.bench;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Compares a database of 1,000,000 games and 100,000 scores with one of a hundredth of that. */
final class Scale {
    private static final String LEADERBOARD = "/v1/minesweeper/leaderboards/beginner?noGuess=true&bots=true&limit=100";

    /** Copies of a won game, each with its seat and first log entry; every tenth is a score of a player of its own. */
    private static final String GROW = """
            with model as (select * from game where status = 'won' limit 1), games as (
                insert into game (id, players, rev, version, actions, created_at, changed_at, started_at, finished_at, kind, status, state)
                select gen_random_uuid(), array[gen_random_uuid()], rev, 0, 0, created_at, changed_at, started_at, finished_at, kind, status, state
                from model, generate_series(1, %d)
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
                from games where serial %% 10 = 0
                returning *
            ), known as (
                insert into player (id) select player from scored
            )
            insert into ranking_entry (player, automated, list, division, sort_key, details)
            select player, true, 'hall/beginner/no-guess/all', 'programs/hall/beginner/no-guess/all',
                ranking_sort_key(elapsed_ms, finished_at, game_id), json_build_object('name', name, 'moves', moves, 'bbbv', bbbv)
            from scored
            """;

    private static final String COUNT_BUCKETS = """
            delete from ranking_bucket;
            select ranking_cut(division, '', count(*)) from ranking_entry group by division
            """;

    private static final int STEP = 10_000;

    private Scale() {}

    static void run(Rig rig) throws Exception {
        Client client = rig.start("256m").client();
        // Slower than every copy, so that its rank comes after them all.
        Game won = client.rankedWin();
        Wrk moves = Wrk.replaying(
                rig,
                client.endlessExpertGames(512).stream()
                        .map(Client.Endless::flag)
                        .toList());
        String lister = client.newToken();
        for (int i = 0; i < 100; i++) {
            client.create(Game.MINESWEEPER, lister, Client.EXPERT);
        }
        List<double[]> sizes = new ArrayList<>();
        for (int steps : new int[] {1, 99}) {
            for (int step = 0; step < steps; step++) {
                rig.sql(GROW.formatted(STEP));
            }
            rig.sql(COUNT_BUCKETS);
            rig.sql("vacuum analyze");
            rig.sql("checkpoint");
            System.out.println(
                    rig.sql(
                            "select count(*) || ' games, ' || (select count(*) from minesweeper_score) || ' scores' from game"));
            // The first pass warms up.
            measure(client, moves, lister, won);
            sizes.add(measure(client, moves, lister, won));
        }
        List<String> names = List.of("a move", "a list", "the first page", "the last page", "a rank");
        for (int i = 0; i < names.size(); i++) {
            Loads.ratio("times as long for " + names.get(i), sizes.get(1)[i] / sizes.get(0)[i]);
        }
    }

    private static double[] measure(Client client, Wrk moves, String lister, Game won) throws IOException {
        List<String> pages = new ArrayList<>(List.of(LEADERBOARD));
        JsonNode cursor = client.send(Request.get(LEADERBOARD)).at("nextCursor");
        while (!cursor.isNull()) {
            pages.add(LEADERBOARD + "&cursor=" + cursor.asText());
            cursor = client.send(Request.get(pages.get(pages.size() - 1))).at("nextCursor");
        }
        return new double[] {
            1
                    / moves.warm(Loads.CONNECTIONS, Loads.SECONDS, client)
                            .print("moves")
                            .rate(),
            time(
                    client,
                    "a player's list of 20",
                    Request.get("/v1/minesweeper/games").as(lister)),
            time(client, "the first leaderboard page of 100", Request.get(pages.get(0))),
            time(client, "the last full page", Request.get(pages.get(pages.size() - 2))),
            time(client, "the rank of the slowest game", won.get("/score"))
        };
    }

    private static double time(Client client, String name, Request request) {
        return Timings.of(client, () -> request).print(name).p50();
    }
}
