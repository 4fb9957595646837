package io.gridplay.bench;

import static io.gridplay.bench.Client.EXPERT;
import static io.gridplay.testing.Game.MINESWEEPER;
import static io.gridplay.testing.Game.TICTACTOE;

import io.gridplay.bench.Client.Endless;
import io.gridplay.testing.Callers;
import io.gridplay.testing.Challenge;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Request;
import java.time.Duration;
import java.util.Collections;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Times every operation of the contract on one connection, with small and large inputs. */
final class Calls {
    private static final String HUGE = "{'rows':256,'cols':256,'mines':13000}";
    private static final String GOMOKU = "{'rows':25,'cols':25}";
    private static final int LONG_GAME = 50_000;
    private static final Duration WARM_UP_TIME = Duration.ofMillis(500);

    private final Client client;
    private final String token;
    private final Duration timeEach;
    private final BiConsumer<String, Timings> report;

    Calls(Client client, Duration timeEach, BiConsumer<String, Timings> report) {
        this.client = client;
        this.timeEach = timeEach;
        this.report = report;
        token = client.newToken();
    }

    static void run(Rig rig) throws Exception {
        Client client = rig.start("256m").client();
        new Calls(client, WARM_UP_TIME, (name, timings) -> {}).everyOperation();
        Calls calls = new Calls(client, Timings.USUAL_TIME, (name, timings) -> timings.print(name));
        calls.everyOperation();
        calls.lateInALongGame();
    }

    void everyOperation() {
        time("create a player", Request.post("/v1/players"));
        time("presets", Request.get("/v1/minesweeper/presets"));
        sharedCalls("expert", MINESWEEPER, EXPERT, "reveal");
        sharedCalls("256x256", MINESWEEPER, HUGE, "reveal");
        sharedCalls("3x3", TICTACTOE, "{}", "move");
        sharedCalls("25x25", TICTACTOE, GOMOKU, "move");
        minesweeperMoves("expert", EXPERT);
        minesweeperMoves("256x256", HUGE);
        time(
                "256x256: a full flood",
                () -> create(MINESWEEPER, "{'rows':256,'cols':256,'mines':1}").post("reveal", 128, 128));
        time(
                "expert: first reveal, no-guess",
                () -> create(MINESWEEPER, "{'preset':'expert','noGuess':true}").post("reveal", 4, 4));
        time(
                "100x100/2000: first reveal, no-guess",
                () -> create(MINESWEEPER, "{'rows':100,'cols':100,'mines':2000,'noGuess':true}")
                        .post("reveal", 4, 4));
        players();
        hallOfFame();
        together();
        ticTacToe();
        strangers();
        checkEveryOperationRan();
    }

    private void sharedCalls(String size, String kind, String settings, String move) {
        Supplier<Game> started = () -> {
            Game game = create(kind, settings);
            client.send(game.post(move, 1, 1));
            return game;
        };
        Game game = started.get();
        time(size + ": create", Game.creation(kind, settings).as(token));
        time(size + ": first " + move, () -> create(kind, settings).post(move, 1, 1));
        time(size + ": read", game.get(""));
        time(size + ": read version 0", game.get("?version=0"));
        time(size + ": history", game.get("/history"));
        time(size + ": picture", game.get("/board.png"));
        time(size + ": resign", () -> started.get().post("resign"));
        time(
                size + ": list 20 finished games",
                Request.get("/v1/" + kind + "/games").as(token));
        time(size + ": restart", () -> started.get().post("restart"));
        time(size + ": delete", () -> started.get().delete());
        client.send(game.post("restart"));
        time(size + ": open a stream, get its last event", game.get("/events"));
    }

    private void players() {
        String tokens = "/v1/players/me/tokens";
        String id = client.send(Callers.me(token)).string("id");
        Supplier<String> newId =
                () -> client.send(Callers.me(Callers.newUser())).string("id");
        time("my player", Callers.me(token));
        time("rename", () -> Callers.edit(token, "{'name': '" + System.nanoTime() + "'}"));
        time(
                "names of 100 players",
                Request.get("/v1/players?id="
                        + String.join(",", Stream.generate(newId).limit(100).toList())));
        time("make a token", () -> Request.post(tokens).as(client.newToken()));
        time("list tokens", Request.get(tokens).as(token));
        time(
                "revoke a token",
                () -> Request.delete(tokens + "/"
                                + client.send(Request.post(tokens).as(token)).string("id"))
                        .as(token));
        time("revoke the other tokens", Request.delete(tokens).as(token));
        time("Minesweeper statistics", Request.get("/v1/minesweeper/stats").as(token));
        time("tic-tac-toe statistics", Request.get("/v1/tictactoe/stats").as(token));
        time("operator: a page of players", Request.get("/v1/admin/players").as(Callers.OPERATOR));
        time("operator: one player", Request.get("/v1/admin/players/" + id).as(Callers.OPERATOR));
        time("operator: 100 results", Callers.feed(""));
        time("operator: ban", () -> Callers.moderate(newId.get(), "{'banned': true}"));
        time("operator: delete a player", () -> Callers.delete(newId.get()));
        time("delete my player", () -> Request.delete("/v1/players/me").as(client.newToken()));
    }

    private void minesweeperMoves(String size, String settings) {
        Endless endless = client.endless(settings);
        time(size + ": flag", endless.flag());
        time(size + ": flag with a key", () -> endless.flag().keyed());
        time(size + ": replay", () -> {
            Game lost = client.endless(settings).game();
            client.send(lost.post("resign"));
            return lost.get("/replay.rawvf");
        });
        time(size + ": chord that opens nothing", endless.game().post("chord", 4, 4));
        time(size + ": 1,000 flags in a batch", () -> {
            Endless fresh = client.endless(settings);
            return fresh.game().batch("flag", Collections.nCopies(1000, fresh.hidden()));
        });
        time(
                size + ": hint after the first reveal",
                () -> client.endless(settings).game().post("hint"));
        time(
                size + ": analysis after the first reveal",
                () -> Client.analysisOf(
                        client.send(client.endless(settings).game().get(""))));
    }

    private void hallOfFame() {
        Game won = client.rankedWin();
        time("name a score", won.name("Benchmark"));
        time("read a score", won.get("/score"));
        time("leaderboard", Request.get("/v1/minesweeper/leaderboards/beginner?noGuess=true&bots=true"));
        time("withdraw a score", () -> {
            client.send(won.name("Benchmark"));
            return Request.delete(won.path() + "/score").as(won.token());
        });
    }

    private void together() {
        Supplier<Challenge> made = () ->
                new Challenge(client.send(Challenge.creation(EXPERT, token)).string("id"), token);
        Challenge challenge = made.get();
        time("make an expert challenge", Challenge.creation(EXPERT, token));
        time("list 20 challenges", Request.get(Challenge.PATH).as(token));
        time("read a challenge", challenge.get(""));
        time("read the daily challenge", Request.get(Challenge.PATH + "/daily"));
        time("begin an attempt", () -> challenge.attempt(client.newToken()));
        time("a challenge's live results", challenge.get("/results").as(token));
        time("close a challenge", () -> made.get().close());
        time("delete a challenge", () -> made.get().delete());
        String guest = client.newToken();
        time("join a shared board", () -> {
            Game game = create(MINESWEEPER, "{'shared':true}");
            return game.as(guest).join(client.send(game.get("")).string("invite"));
        });
    }

    private void ticTacToe() {
        String guest = client.newToken();
        time("3x3: join", () -> {
            Game game = create(TICTACTOE, "{'opponent':'remote'}");
            return game.as(guest).join(client.send(game.get("")).string("invite"));
        });
        Game local = create(TICTACTOE, "{}");
        time("3x3: undo", () -> {
            client.send(local.post("move", 0, 0));
            return local.post("undo");
        });
        time(
                "3x3: move and the computer's answer",
                () -> create(TICTACTOE, "{'opponent':'computer'}").post("move", 0, 0));
        time(
                "25x25: move and the computer's answer",
                () -> create(TICTACTOE, GOMOKU.replace("}", ",'opponent':'computer'}"))
                        .post("move", 12, 12));
        time("3x3: analysis of the empty board", emptyBoardAnalysis(3));
        time("5x5: analysis of the empty board", emptyBoardAnalysis(5));
    }

    private void strangers() {
        String stranger = client.newToken();
        Request seek =
                Request.post("/v1/tictactoe/seeks").json("{'rated': true}").as(token);
        Supplier<Game> waiting = () -> Game.of(client.send(seek), token);
        time("withdraw a seek", () -> waiting.get().post("abort"));
        time("a seek that pairs", () -> {
            client.send(seek);
            return seek.copy().as(stranger);
        });
        time("accept a draw in a rated game", () -> {
            Game game = waiting.get();
            client.send(seek.copy().as(stranger));
            client.send(game.post("draw").json("{'action': 'offer'}"));
            return game.as(stranger).post("draw").json("{'action': 'accept'}");
        });
        time("the lobby", Request.get("/v1/tictactoe/seeks"));
        time("ratings", Request.get("/v1/tictactoe/ratings"));
    }

    static Request emptyBoardAnalysis(int side) {
        return Request.post("/v1/tictactoe/analysis")
                .json("{'board':" + Json.array(Collections.nCopies(side, ".".repeat(side))) + ",'winLength':"
                        + Math.min(side, side < 15 ? 4 : 5) + "}");
    }

    private void lateInALongGame() {
        Endless endless = client.endless(EXPERT);
        Game game = endless.game();
        Request keyed = endless.flag().key("late");
        // The last before a stored state, which has the longest replay.
        int late = LONG_GAME - 1;
        for (int version = 2; version <= LONG_GAME; version++) {
            client.send(version == late ? keyed : endless.flag());
        }
        String page = "/history?limit=1000";
        for (int read = 1000; read < LONG_GAME; read += 1000) {
            page = "/history?limit=1000&cursor=" + client.send(game.get(page)).string("nextCursor");
        }
        time("50,000 moves: a late version", game.get("?version=" + late));
        time("50,000 moves: a late history page of 1,000", game.get(page));
        time("50,000 moves: a late keyed retry", keyed);
    }

    private void checkEveryOperationRan() {
        String metrics = client.metrics();
        for (String operation :
                client.send(Request.get("/q/openapi?format=json")).json().findValuesAsText("operationId")) {
            if (!metrics.contains("operation=\"" + operation + '"')) {
                throw new IllegalStateException("The benchmark does not cover " + operation);
            }
        }
    }

    private Game create(String kind, String settings) {
        return client.create(kind, token, settings);
    }

    private void time(String name, Request request) {
        time(name, () -> request);
    }

    private void time(String name, Supplier<Request> next) {
        report.accept(name, Timings.of(client, next, timeEach));
    }
}
