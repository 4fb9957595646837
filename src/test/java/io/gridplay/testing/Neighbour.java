package io.gridplay.testing;

/** An ordinary player, on the same replica as a {@link BadClient}. */
public final class Neighbour {
    private static final String AGAINST_COMPUTER =
            "{'opponent': 'computer', 'level': 'hard', 'rows': 7, 'cols': 7, 'winLength': 4}";

    private final Server server;
    private final Game expert;

    public Neighbour(Server server) {
        this.server = server;
        expert = Game.of(server.send(Game.creation(Game.MINESWEEPER, "{'preset': 'expert'}")), null);
    }

    public Request move() {
        return expert.step(0);
    }

    public Request list() {
        return Request.get("/v1/minesweeper/games").as(expert.token());
    }

    public Request leaderboard() {
        return Request.get("/v1/minesweeper/leaderboards/expert").as(expert.token());
    }

    /** A move that the computer must answer, in a game that this makes for it. */
    public Request search() {
        Reply created =
                server.send(Game.creation(Game.TICTACTOE, AGAINST_COMPUTER).as(expert.token()));
        return Game.of(created, expert.token()).post("move", 3, 3);
    }
}
