package io.gridplay.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Pairing, alone and beside 10,000 waiting seeks; and a ranking of 1,000,000 ratings. */
final class Strangers {
    private static final int THREADS = 8;
    private static final int PAIRS = 2000;
    private static final int WAITING = 10_000;

    /** Moves all seeks into the measured pool. Each accepts only its own rating, and none has a newcomer's. Half are above that, and half below. */
    private static final String SPREAD_OUT = """
            with spread as (
                select game_id, 1500 + (row_number() over () + 1) / 2 * (1 - row_number() over () % 2 * 2) as points
                from tictactoe_seek)
            update tictactoe_seek s
            set (pool, points, lowest, highest) = ('3x3/3 3600/move casual ', spread.points, spread.points, spread.points)
            from spread where s.game_id = spread.game_id
            """;

    /** Three ratings among them all, so that nearly every comparison is a tie. */
    private static final String RATE = """
            with players as (insert into player (id) select gen_random_uuid() from generate_series(1, %1$d) returning id)
            insert into ranking_entry
            select id, false, '%2$s', 'people/%2$s', ranking_sort_key((random() * 2)::int, now(), id),
                   '{"strength":{"rating":1500,"deviation":80,"volatility":0.06},"played":30,"playedAt":"2027-01-01T00:00:00Z"}'
            from players;
            select ranking_cut('people/%2$s', '', %1$d)
            """;

    private final Rig rig;
    private final Client client;

    Strangers(Rig rig) throws Exception {
        this.rig = rig;
        client = rig.start("256m").client();
    }

    void seeks() throws Exception {
        for (int round = 0; round < 5; round++) {
            pairs();
        }
        Cost alone = pairs().print("two seeks that pair");
        timePairingOnAStream();

        Crowd.of(THREADS, thread -> {
            Cost.shareOf(WAITING, thread, THREADS)
                    .forEach(number -> client.send(seek(10_000 + number, client.newToken())));
            return true;
        });
        Loads.ratio(
                "times the CPU",
                pairs().print("the same, with 10,000 waiting for other clocks").total() / alone.total());
        rig.sql(SPREAD_OUT);
        Loads.ratio(
                "times the CPU",
                pairs().print("the same, with 10,000 whose gaps refuse them").total() / alone.total());
        Timings.of(client, () -> Request.get("/v1/tictactoe/seeks")).print("a page of that lobby");
    }

    void ratings() throws Exception {
        Wrk moves = Wrk.replaying(
                rig,
                client.endlessExpertGames(512).stream()
                        .map(Client.Endless::flag)
                        .toList());
        moves.warm(Loads.CONNECTIONS, 2 * Loads.SECONDS, client).print("moves");
        ratings(4, 10_000);
        ratings(5, 1_000_000);
    }

    private void ratings(int rows, int players) throws Exception {
        String list = "rating/" + rows + "x3/3";
        String path = "/v1/tictactoe/ratings?rows=" + rows;
        rig.sql(RATE.formatted(players, list));
        rig.sql("analyze");
        String ids = "select string_agg(player::text, ' ') from (select player from ranking_entry"
                + " where division = 'people/" + list + "' order by %s limit %d) some_players";
        List<Request> arounds = Stream.of(
                        rig.sql(ids.formatted("random()", 5000)).split(" ", -1))
                .map(player -> Request.get(path + "&around=" + player))
                .toList();
        Wrk.replaying(rig, List.of(Request.get(path)))
                .warm(Loads.CONNECTIONS, 2 * Loads.SECONDS, client)
                .print("the top ten of " + players);
        Wrk.replaying(rig, arounds)
                .warm(Loads.CONNECTIONS, 2 * Loads.SECONDS, client)
                .print("ten around a player of " + players);
        Request last = Request.get(path + "&around=" + rig.sql(ids.formatted("sort_key desc", 1)));
        Timings.of(client, () -> last).print("ten around the last of " + players);
    }

    /** All seek the same, each as a new player. */
    private Cost pairs() throws IOException {
        List<List<String>> tokens = Crowd.of(
                THREADS,
                thread -> Stream.generate(client::newToken)
                        .limit(2 * PAIRS / THREADS)
                        .toList());
        return Cost.of(rig, PAIRS, THREADS, thread -> {
            tokens.get(thread).forEach(token -> client.send(seek(3600, token).keyed()));
            return true;
        });
    }

    private void timePairingOnAStream() throws Exception {
        Rig.Replica other = rig.start("256m");
        String waiter = client.newToken();
        String newcomer = client.newToken();
        List<Long> nanos = new ArrayList<>();
        for (int sample = 0; sample < 1000; sample++) {
            Game game = Game.of(client.send(seek(3600, waiter)), waiter);
            try (Socket socket = other.client().begin(game.get("/events"))) {
                BufferedReader stream = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
                Streams.awaitVersion(stream, 0);
                long start = System.nanoTime();
                client.send(seek(3600, newcomer));
                Streams.awaitVersion(stream, 1);
                nanos.add(System.nanoTime() - start);
            }
        }
        Timings.of(nanos.subList(500, 1000)).print("from a seek to the waiting player's stream, on another replica");
        other.process().destroy();
        other.process().waitFor();
    }

    private static Request seek(int secondsPerMove, String token) {
        return Request.post("/v1/tictactoe/seeks")
                .json("{'waitSeconds': 3600, 'clock': {'secondsPerMove': " + secondsPerMove + "}}")
                .as(token);
    }
}
