package io.gridplay.tictactoe.api;

import io.gridplay.http.json.Snapshot;
import io.gridplay.http.json.Viewer;
import io.gridplay.play.Game;
import io.gridplay.tictactoe.rules.State;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A game of tic-tac-toe at one version.")
public final class TicTacToeGame extends TicTacToeSummary implements Snapshot {
    @Schema(
            description = "`board[row][col]`: `X`, `O`, or `.` for a free cell.",
            examples = "[\"X.O\", \".X.\", \"...\"]")
    public final List<String> board;

    TicTacToeGame(Game<State> game, Viewer viewer) {
        super(game, viewer);
        board = game.state().board().toRows();
    }

    @Override
    public List<String> board() {
        return board;
    }

    @Override
    public String statusLine() {
        return status
                + (turn == null ? "" : ": " + turn + " to move")
                + (winner == null ? "" : " by " + winner)
                + (endReason == null || line != null || endReason.equals("full") ? "" : " (" + endReason + ")")
                + (undoOfferedBy == null ? "" : ", " + undoOfferedBy + " offers an undo")
                + (drawOfferedBy == null ? "" : ", " + drawOfferedBy + " offers a draw")
                + (clock == null ? "" : ", X has " + clock.x() / 1000 + " s, O has " + clock.o() / 1000 + " s")
                + (rated ? ", rated" : "")
                + (you == null ? "" : ", you are " + you);
    }
}
