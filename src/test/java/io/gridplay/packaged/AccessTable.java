package io.gridplay.packaged;

import static io.gridplay.packaged.Access.ANYONE;
import static io.gridplay.packaged.Access.ANY_PLAYER;
import static io.gridplay.packaged.Access.NEWCOMERS_TOO;
import static io.gridplay.packaged.Access.OPERATOR;
import static io.gridplay.packaged.Access.OWNER;
import static io.gridplay.packaged.Access.OWNER_OR_OPERATOR;
import static io.gridplay.packaged.Access.OWNER_UNSEEN_BY_OTHERS;
import static io.gridplay.packaged.Access.UNBANNED_PLAYERS;
import static io.gridplay.packaged.Access.WATCHERS;

import io.gridplay.engine.Cell;
import io.gridplay.testing.Callers;
import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import io.gridplay.testing.Winner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A row for every operation of the contract: who may call it, and how to make a request that its owner can. */
final class AccessTable {
    /** The function takes the owner's credential, and sets up whatever the request needs. */
    record Row(String operation, Access access, Function<String, Request> request) {}

    private static final String TOKENS = "/v1/players/me/tokens";
    private static final String CHALLENGES = "/v1/minesweeper/challenges";
    private static final String REMOTE = "{'opponent': 'remote'}";

    final List<Row> rows = new ArrayList<>();

    AccessTable() {
        players();
        operator();
        everyGame("Minesweeper", Game.MINESWEEPER, "{'shared': true}");
        everyGame("TicTacToe", Game.TICTACTOE, REMOTE);
        minesweeper();
        challenges();
        ticTacToe();
    }

    private void players() {
        row("createPlayer", ANYONE, owner -> Request.post("/v1/players"));
        row("getPlayers", ANYONE, owner -> Request.get("/v1/players?id=" + Callers.idOf(owner)));
        row("getOwnPlayer", ANY_PLAYER, Callers::me);
        row("editOwnPlayer", UNBANNED_PLAYERS, owner -> Callers.edit(owner, "{'name': 'Ada'}"));
        row("deleteOwnPlayer", ANY_PLAYER, owner -> Request.delete("/v1/players/me"));
        row("createToken", UNBANNED_PLAYERS, owner -> Request.post(TOKENS));
        row("listTokens", ANY_PLAYER, owner -> Request.get(TOKENS));
        row("revokeOtherTokens", UNBANNED_PLAYERS, owner -> Request.delete(TOKENS));
        row(
                "revokeToken",
                OWNER_UNSEEN_BY_OTHERS,
                owner -> Request.delete(TOKENS + "/" + made(Request.post(TOKENS), owner)));
    }

    private void operator() {
        row("listManagedPlayers", OPERATOR, owner -> Request.get("/v1/admin/players"));
        row("getManagedPlayer", OPERATOR, owner -> Request.get("/v1/admin/players/" + Callers.idOf(owner)));
        row("editManagedPlayer", OPERATOR, owner -> Callers.moderate(Callers.idOf(owner), "{'banned': false}"));
        row("deleteManagedPlayer", OPERATOR, owner -> Callers.delete(Callers.idOf(owner)));
        row("getResults", OPERATOR, owner -> Callers.feed(""));
    }

    private void everyGame(String name, String kind, String inviting) {
        Function<String, Game> game = owner -> create(kind, "{}", owner);
        row("create" + name + "Game", NEWCOMERS_TOO, owner -> Game.creation(kind, "{}"));
        row("list" + name + "Games", ANY_PLAYER, owner -> Request.get("/v1/" + kind + "/games"));
        row("get" + name + "Game", WATCHERS, owner -> game.apply(owner).get(""));
        row("get" + name + "History", WATCHERS, owner -> game.apply(owner).get("/history"));
        row("get" + name + "Picture", WATCHERS, owner -> game.apply(owner).get("/board.png"));
        row("watch" + name + "Game", WATCHERS, owner -> game.apply(owner).get("/events"));
        row("join" + name + "Game", UNBANNED_PLAYERS, owner -> invitation(create(kind, inviting, owner)));
        row("resign" + name + "Game", OWNER, owner -> game.apply(owner).post("resign"));
        row("restart" + name + "Game", OWNER, owner -> game.apply(owner).post("restart"));
        row("delete" + name + "Game", OWNER, owner -> game.apply(owner).delete());
        row(
                "get" + name + "Stats",
                ANYONE,
                owner -> Request.get("/v1/" + kind + "/stats?player=" + Callers.idOf(owner)));
    }

    private void minesweeper() {
        Function<String, Game> game = owner -> create(Game.MINESWEEPER, "{}", owner);
        row("listMinesweeperPresets", ANYONE, owner -> Request.get("/v1/minesweeper/presets"));
        row(
                "analyzeMinesweeperPosition",
                ANYONE,
                owner -> Request.post("/v1/minesweeper/analysis").json("{'mines': 1, 'board': ['1.']}"));
        row("revealMinesweeperCell", OWNER, owner -> game.apply(owner).post("reveal", 0, 0));
        row("flagMinesweeperCell", OWNER, owner -> game.apply(owner).post("flag", 0, 0));
        row("chordMinesweeperCell", OWNER, owner -> game.apply(owner).post("chord", 0, 0));
        row("playMinesweeperMoves", OWNER, owner -> game.apply(owner).batch("flag", List.of(new Cell(0, 0))));
        row("getMinesweeperHint", OWNER, owner -> game.apply(owner).post("hint"));
        row("getMinesweeperReplay", WATCHERS, owner -> rankedWin(owner).get("/replay.rawvf"));
        row("getMinesweeperScore", ANYONE, owner -> rankedWin(owner).get("/score"));
        row("withdrawMinesweeperScore", OWNER_OR_OPERATOR, owner -> {
            Request entry = rankedWin(owner).name("Ada");
            entry.sendVerbatim().expect(200);
            return Request.delete(entry.target());
        });
        row("nameMinesweeperScore", OWNER, owner -> rankedWin(owner).name("Ada"));
        row(
                "getMinesweeperLeaderboard",
                ANYONE,
                owner -> Request.get("/v1/minesweeper/leaderboards/intermediate?noGuess=true&bots=true"));
    }

    private void challenges() {
        Function<String, String> challenge = owner -> CHALLENGES + "/" + made(Request.post(CHALLENGES), owner);
        row("createMinesweeperChallenge", UNBANNED_PLAYERS, owner -> Request.post(CHALLENGES));
        row("listMinesweeperChallenges", ANY_PLAYER, owner -> Request.get(CHALLENGES));
        row("getMinesweeperDailyChallenge", ANYONE, owner -> Request.get(CHALLENGES + "/daily"));
        row("getMinesweeperChallenge", ANYONE, owner -> Request.get(challenge.apply(owner)));
        row("getMinesweeperChallengeResults", ANYONE, owner -> Request.get(challenge.apply(owner) + "/results"));
        row(
                "attemptMinesweeperChallenge",
                UNBANNED_PLAYERS,
                owner -> Request.post(challenge.apply(owner) + "/attempt"));
        row("closeMinesweeperChallenge", OWNER_OR_OPERATOR, owner -> Request.post(challenge.apply(owner) + "/close"));
        row("deleteMinesweeperChallenge", OWNER_OR_OPERATOR, owner -> Request.delete(challenge.apply(owner)));
    }

    private void ticTacToe() {
        Function<String, Game> game = owner -> create(Game.TICTACTOE, "{}", owner);
        row(
                "analyzeTicTacToePosition",
                ANYONE,
                owner -> Request.post("/v1/tictactoe/analysis").json("{'board': ['XO.', '.X.', '..O']}"));
        row("playTicTacToeMove", OWNER, owner -> game.apply(owner).step(0));
        row("undoTicTacToeMove", OWNER, owner -> after(game.apply(owner).step(0), "undo"));
        row(
                "abortTicTacToeGame",
                OWNER,
                owner -> create(Game.TICTACTOE, REMOTE, owner).post("abort"));
        row("drawTicTacToeGame", OWNER, owner -> joined(owner).post("draw").json("{'action': 'decline'}"));
        row("seekTicTacToeOpponent", UNBANNED_PLAYERS, owner -> Request.post("/v1/tictactoe/seeks"));
        row("listTicTacToeSeeks", ANYONE, owner -> Request.get("/v1/tictactoe/seeks"));
        row("getTicTacToeRatings", ANYONE, owner -> Request.get("/v1/tictactoe/ratings"));
    }

    private void row(String operation, Access access, Function<String, Request> request) {
        rows.add(new Row(operation, access, request));
    }

    /** Gives the id of what it made. */
    private static String made(Request request, String owner) {
        return request.as(owner).sendVerbatim().expect(201).string("id");
    }

    private static Game create(String kind, String settings, String owner) {
        return new Game(kind, made(Game.creation(kind, settings), owner), owner);
    }

    private static Request invitation(Game game) {
        return game.join(game.get("").sendVerbatim().string("invite"));
    }

    private static Game joined(String owner) {
        Game game = create(Game.TICTACTOE, REMOTE, owner);
        invitation(game).as(Callers.newUser()).sendVerbatim().expect(200);
        return game;
    }

    /** Sends a command, and gives another on the same game. */
    private static Request after(Request command, String next) {
        command.sendVerbatim().expect(200);
        return Request.post(command.target().replaceFirst("[^/]+$", next));
    }

    private static Game rankedWin(String owner) {
        Game game = create(Game.MINESWEEPER, "{'preset': 'intermediate', 'noGuess': true}", owner);
        Winner.win(game);
        return game;
    }
}
