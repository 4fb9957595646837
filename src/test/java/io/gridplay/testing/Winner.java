package io.gridplay.testing;

public final class Winner {
    private Winner() {}

    /** Wins a no-guess game by asking the service's analysis for safe cells, and gives its last snapshot. */
    public static Reply win(Game game) {
        Reply snapshot = game.post("reveal", 4, 4).sendVerbatim().expect(200);
        while (snapshot.string("status").equals("playing")) {
            Reply analysis = Request.post("/v1/minesweeper/analysis")
                    .json("{'mines': %s, 'board': %s}".formatted(snapshot.at("settings/mines"), snapshot.at("board")))
                    .as(game.token())
                    .sendVerbatim();
            snapshot =
                    game.batch("reveal", Boards.cells(analysis.at("safeCells"))).sendVerbatim();
        }
        return snapshot.has("{'status': 'won'}");
    }
}
