package io.gridplay.bench;

import static io.gridplay.bench.Loads.CONNECTIONS;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.engine.Cell;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Callers;
import io.gridplay.testing.Challenge;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a backend does from start to end: rated games from the seek to the feed, and a challenge for a crowd. */
final class Flows {
    private static final int ROUNDS = 5;
    private static final int RATED_GAMES = 3200;
    private static final int CHALLENGERS = 1000;

    private final Rig rig;
    private final Client client;
    private String cursor;

    Flows(Rig rig) throws Exception {
        this.rig = rig;
        client = rig.start("256m").client();
        cursor = client.send(Callers.feed("cursor=latest")).string("nextCursor");
    }

    /** Only the last round of each is warm. */
    void run() throws IOException {
        for (int round = 0; round < ROUNDS; round++) {
            time("rated games of two seeks and five keyed moves", RATED_GAMES, this::ratedGames);
        }
        List<Long> nanos = new ArrayList<>();
        for (int sample = 0; sample < 40; sample++) {
            long start = System.nanoTime();
            playRated(0);
            awaitResults(1);
            nanos.add(System.nanoTime() - start);
        }
        Timings.of(nanos).print("a lone rated game, from its first seek to the feed");
        for (int round = 0; round < ROUNDS; round++) {
            time("attempts at one challenge, to its results", CHALLENGERS, this::challenge);
        }
    }

    private void time(String name, int count, Runnable flow) throws IOException {
        long start = System.nanoTime();
        Cost cost = Cost.of(rig, count, 1, thread -> {
            flow.run();
            awaitResults(count);
            return true;
        });
        cost.print(String.format(Locale.ROOT, "%d %s: %.2f s", count, name, (System.nanoTime() - start) / 1e9));
    }

    private void ratedGames() {
        Crowd.of(CONNECTIONS, table -> {
            Cost.shareOf(RATED_GAMES, table, CONNECTIONS).forEach(game -> playRated(table));
            return true;
        });
    }

    /** Each table has its own clock, so that its two players meet. X wins along the top row. */
    private void playRated(int table) {
        Request seek = Request.post("/v1/tictactoe/seeks")
                .json("{'rated': true, 'clock': {'secondsPerMove': " + (60 + table) + "}}");
        String waiter = Callers.user("waiter-" + table);
        Game waiting = Game.of(client.send(seek.copy().as(waiter).keyed()), waiter);
        Game joined = waiting.as(Callers.user("joiner-" + table));
        boolean joinerIsX =
                client.send(seek.as(joined.token()).keyed()).string("you").equals("X");
        for (int move = 0; move < 5; move++) {
            Game mover = (move % 2 == 0) == joinerIsX ? joined : waiting;
            client.send(mover.post("move", move % 2, move / 2).keyed());
        }
    }

    /** The first player solves the board, and the others send the same batches. */
    private void challenge() {
        String maker = Callers.newUser();
        Challenge challenge = new Challenge(
                client.send(Challenge.creation("{'preset': 'intermediate'}", maker))
                        .string("id"),
                maker);
        List<List<Cell>> batches = solve(attempt(challenge));
        Crowd.of(CONNECTIONS, thread -> {
            Cost.shareOf(CHALLENGERS - 1, thread, CONNECTIONS).forEach(player -> {
                Game game = attempt(challenge);
                batches.forEach(cells -> client.send(game.batch("reveal", cells).keyed()));
                client.send(challenge.get("/results?bots=true&around=me").as(game.token()));
            });
            return true;
        });
        client.send(challenge.close());
        System.out.printf("  each with %d batches of reveals, and a look at its own place%n", batches.size());
    }

    private Game attempt(Challenge challenge) {
        String player = Callers.newUser();
        return Game.of(client.send(challenge.attempt(player)), player);
    }

    private List<List<Cell>> solve(Game game) {
        List<List<Cell>> batches = new ArrayList<>();
        for (Reply now = client.send(game.get("")); now.string("status").equals("playing"); ) {
            batches.add(Boards.cells(client.send(Client.analysisOf(now)).at("safeCells")));
            now = client.send(game.batch("reveal", batches.get(batches.size() - 1)));
        }
        return batches;
    }

    private void awaitResults(int count) {
        for (int left = count; left > 0; ) {
            Reply page = client.send(Callers.feed("limit=1000&wait=30&cursor=" + cursor));
            JsonNode items = page.at("items");
            if (items.isEmpty()
                    || items.valueStream()
                            .anyMatch(item -> !item.get("status").asText().equals("won"))) {
                throw new IllegalStateException(left + " more wins were due, not " + items);
            }
            left -= items.size();
            cursor = page.string("nextCursor");
        }
    }
}
