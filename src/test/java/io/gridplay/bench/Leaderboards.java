package io.gridplay.bench;

import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/** The hall of fame's reads and writes beside a move, and ranks in a list of a million. */
final class Leaderboards {
    private static final String PATH = "/v1/minesweeper/leaderboards/beginner?noGuess=true";
    private static final String LIST = "hall/beginner/no-guess/all";
    private static final int PLAYERS = 2000;
    private static final int ROUNDS = 10;

    private static final int PLAYER = 1;
    private static final int FIRST_ROUND = 2;

    private static final String ID_OF = """
            create function id_of(kind integer, number integer) returns uuid
            return (lpad(to_hex(kind), 16, '0') || lpad(to_hex(number), 16, '0'))::uuid
            """;

    private static final String ADD_PLAYERS = """
            with players as (insert into player (id) select id_of(1, n) from generate_series(1, %1$d) n)
            insert into token (hash, player)
            select sha256(('token-' || n)::bytea), id_of(1, n) from generate_series(1, %1$d) n
            """.formatted(PLAYERS);

    /** Copies of a won game. Each round's is its player's best so far, so it changes the lists of all four periods. */
    private static final String ADD_WINS = """
            insert into game (id, players, rev, version, actions, created_at, changed_at, started_at, finished_at, kind, status, state)
            select id_of(2 + round, n), array[id_of(1, n)], rev, 0, 0, created_at, changed_at,
                finished_at - (200 - round * 10 - random() * 10) * interval '1 second', finished_at, kind, status, state
            from game, generate_series(0, %d) round, generate_series(1, %d) n
            where id = '%s'
            """;

    /** They are all faster than those, so the rank of a player who has entered counts them all. */
    private static final String ADD_A_MILLION = """
            insert into ranking_entry (player, automated, list, division, sort_key, details)
            select id, false, '%1$s', 'people/%1$s', ranking_sort_key(10000 + n / 20, now(), id), '{"name":"Benchmark","moves":20,"bbbv":20}'
            from generate_series(1, 1000000) n, lateral (select id_of(0, n)) made (id);
            delete from ranking_bucket where division = 'people/%1$s';
            select ranking_cut('people/%1$s', '', count(*)) from ranking_entry where division = 'people/%1$s'
            """.formatted(LIST);

    private final Rig rig;
    private final Client client;

    Leaderboards(Rig rig) throws Exception {
        this.rig = rig;
        client = rig.start("256m").client();
    }

    void run() throws Exception {
        rig.sql(ID_OF);
        rig.sql(ADD_PLAYERS);
        rig.sql(ADD_WINS.formatted(ROUNDS - 1, PLAYERS, client.rankedWin().id()));
        for (int round = 0; round < ROUNDS - 1; round++) {
            enter(round);
        }
        enter(ROUNDS - 1).print("entering a new best time");
        load(
                "moves",
                client.endlessExpertGames(128).stream()
                        .map(Client.Endless::flag)
                        .toList());
        load("a top ten", List.of(Request.get(PATH)));
        load(
                "ten around a player",
                IntStream.rangeClosed(1, PLAYERS).mapToObj(Leaderboards::around).toList());

        rig.sql(ADD_A_MILLION);
        rig.sql("vacuum analyze ranking_entry, ranking_bucket");
        time("a top ten", Request.get(PATH));
        time("ten around a player behind them all", around(1));
        time("the rank of that player's game", win(ROUNDS - 1, 1).get("/score"));
        if (client.send(around(1)).number("items/0/rank") < 999_000) {
            throw new IllegalStateException("That player was not behind the million");
        }
    }

    private Cost enter(int round) throws IOException {
        return Cost.of(
                rig,
                PLAYERS,
                Loads.CONNECTIONS,
                thread -> Cost.shareOf(PLAYERS, thread, Loads.CONNECTIONS)
                        .mapToObj(player -> client.send(win(round, player + 1).name("Benchmark")))
                        .toList());
    }

    private void time(String name, Request request) throws IOException {
        Cost.ofRepeated(rig, client, request).print("1,000,000 entries: " + name);
        Timings.of(client, () -> request).print("1,000,000 entries: " + name);
    }

    private void load(String name, List<Request> requests) throws IOException {
        Wrk wrk = Wrk.replaying(rig, requests);
        wrk.run(Loads.CONNECTIONS, Loads.WARM_UP_SECONDS, client);
        wrk.run(Loads.CONNECTIONS, Loads.SECONDS, client).print(name);
    }

    private static Game win(int round, int player) {
        return new Game(Game.MINESWEEPER, idOf(FIRST_ROUND + round, player), "token-" + player);
    }

    private static Request around(int player) {
        return Request.get(PATH + "&around=" + idOf(PLAYER, player));
    }

    /** As {@link #ID_OF}. */
    private static String idOf(int kind, int number) {
        return new UUID(kind, number).toString();
    }
}
