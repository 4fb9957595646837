package io.gridplay.bench;

import io.gridplay.engine.Cell;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Sets up games on a replica. Any refusal ends the benchmark, so that no figure times an error. */
final class Client extends Server {
    static final String EXPERT = "{'preset': 'expert'}";

    /** A game after its first reveal, and a hidden cell whose flag can be toggled for ever. */
    record Endless(Game game, Cell hidden) {
        Request flag() {
            return game.post("flag", hidden.row(), hidden.col());
        }
    }

    /** A seeded expert board: its cells after the first reveal, and all of them. */
    record Board(String seed, String opened, String layout) {
        static Request creation(String seed) {
            return Game.creation(Game.MINESWEEPER, "{'preset': 'expert', 'seed': '" + seed + "'}");
        }

        static Request firstReveal(Game game) {
            return game.post("reveal", 8, 15);
        }
    }

    Client(int port) {
        super(port);
    }

    @Override
    protected void inspect(Request request, Reply reply) {
        if (reply.status() >= 400) {
            throw new IllegalStateException(request + " got " + reply);
        }
    }

    String newToken() {
        return send(Request.post("/v1/players")).string("token");
    }

    /** A null token makes a new player. */
    Game create(String kind, String token, String settings) {
        return Game.of(send(Game.creation(kind, settings).as(token)), token);
    }

    Endless endless(String settings) {
        return endless(settings, null);
    }

    Endless endless(String settings, String token) {
        while (true) {
            Game game = create(Game.MINESWEEPER, token, settings);
            Reply opened = send(game.post("reveal", 4, 4));
            int hidden = opened.cells().lastIndexOf('.');
            if (hidden >= 0) {
                return new Endless(game, Cell.of(hidden, opened.number("settings/cols")));
            }
        }
    }

    List<Endless> endlessExpertGames(int count) {
        return Stream.generate(() -> endless(EXPERT)).limit(count).toList();
    }

    Board expertBoard() {
        String seed = UUID.randomUUID().toString();
        Game game = Game.of(send(Board.creation(seed)), null);
        String opened = send(Board.firstReveal(game)).cells();
        return new Board(
                seed,
                opened,
                String.join("", Json.strings(send(game.post("resign")).at("layout"))));
    }

    /** A ranked game, won by the public analysis of its no-guess board. */
    Game rankedWin() {
        while (true) {
            Game game = create(Game.MINESWEEPER, null, "{'noGuess': true}");
            Reply now = send(game.post("reveal", 4, 4));
            while (now.string("status").equals("playing")) {
                now = send(game.post("reveal")
                        .body(send(analysisOf(now)).at("best").toString()));
            }
            if (now.at("ranked").asBoolean()) {
                return game;
            }
        }
    }

    static Request analysisOf(Reply snapshot) {
        return Request.post("/v1/minesweeper/analysis")
                .json("{'board': " + snapshot.at("board") + ", 'mines': " + snapshot.at("settings/mines") + "}");
    }
}
