package io.gridplay.bench;

import static io.gridplay.bench.Loads.CONNECTIONS;

import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/** What a clock adds to a move, and how 10,000 timeouts in one second go. */
final class Clocks {
    private static final int MOVES = 600;
    private static final int RUNNING = 50_000;
    private static final int DUE = 10_000;

    private final Rig rig;
    private final Client client;
    private final String host;
    private final String guest;

    Clocks(Rig rig) throws Exception {
        this.rig = rig;
        client = rig.start("256m").client();
        host = client.newToken();
        guest = client.newToken();
    }

    void moves() throws Exception {
        for (int round = 0; round < 7; round++) {
            Cost plain = moves("null");
            Cost clocked = moves("{'initialSeconds': 3600, 'incrementSeconds': 3}");
            // The first rounds warm up.
            if (round >= 4) {
                plain.print("a move with no clock");
                Loads.ratio(
                        "times the CPU", clocked.print("a move with a clock").total() / plain.total());
            }
        }
    }

    /** A game for each connection, on a board that is too hard to win by filling it in order. */
    private Cost moves(String clock) throws IOException {
        List<Game> games = Crowd.of(CONNECTIONS, thread -> joined("'rows': 25, 'cols': 25, 'winLength': 25", clock));
        return Cost.of(rig, CONNECTIONS * MOVES, CONNECTIONS, thread -> {
            for (int move = 0; move < MOVES; move++) {
                client.send(games.get(thread).as(move % 2 == 0 ? host : guest).post("move", move / 25, move % 25));
            }
            return true;
        });
    }

    void timeouts() throws Exception {
        Wrk others = Wrk.replaying(
                rig,
                client.endlessExpertGames(512).stream()
                        .map(Client.Endless::flag)
                        .toList());
        others.warm(4, Loads.SECONDS, client).print("other moves, 4 connections");
        Instant began = Instant.now();
        startClocks(RUNNING - DUE, began.plus(Duration.ofHours(2)));
        Duration twiceTheNeed =
                Duration.between(began, Instant.now()).multipliedBy(2L * DUE).dividedBy(RUNNING - DUE);
        Instant due = Instant.now().plus(twiceTheNeed).plusSeconds(5);
        Instant last = startClocks(DUE, due);

        Thread.sleep(Duration.between(Instant.now(), due).toMillis());
        Duration cpu = rig.serviceCpu().plus(rig.databaseCpu());
        Process load = others.start(4, 3, client);
        String ended = "select last_position + (select count(*) from unsettled_result) from result_counter";
        while (Integer.parseInt(rig.sql(ended)) < DUE) {
            if (Instant.now().isAfter(last.plusSeconds(60))) {
                throw new IllegalStateException("Only " + rig.sql(ended) + " games have ended");
            }
            Thread.sleep(100);
        }
        System.out.printf(
                Locale.ROOT,
                "%d of %d clocks fell due within %d ms; all had ended %d ms after the last, in %d ms of CPU with the moves%n",
                DUE,
                RUNNING,
                Duration.between(due, last).toMillis(),
                Duration.between(last, Instant.now()).toMillis(),
                rig.serviceCpu().plus(rig.databaseCpu()).minus(cpu).toMillis());
        double[] figures = Wrk.figures(load);
        System.out.printf(
                Locale.ROOT,
                "other moves in those 3 s: %.0f, %.0f failed, p99 %.1f ms%n",
                figures[0],
                figures[1],
                figures[4] / 1000);
    }

    /** Their deadlines fall in the second after {@code due}, as near as whole seconds allow. Gives the latest. */
    private Instant startClocks(int count, Instant due) {
        List<Instant> latest = Crowd.of(
                CONNECTIONS,
                thread -> Cost.shareOf(count, thread, CONNECTIONS)
                        .mapToObj(number -> {
                            long seconds = Duration.between(Instant.now(), due).toSeconds() + 1;
                            Game game = joined("'rows': 3", "{'secondsPerMove': " + seconds + "}");
                            client.send(game.post("move", 0, 0));
                            return Instant.parse(client.send(game.as(guest).post("move", 1, 1))
                                    .string("deadline"));
                        })
                        .max(Instant::compareTo)
                        .orElseThrow());
        return latest.stream().max(Instant::compareTo).orElseThrow();
    }

    private Game joined(String board, String clock) {
        Reply created = client.send(
                Game.creation(Game.TICTACTOE, "{'opponent': 'remote', %s, 'clock': %s}".formatted(board, clock))
                        .as(host));
        Game game = Game.of(created, host);
        client.send(game.as(guest).join(created.string("invite")));
        return game;
    }
}
