package io.gridplay.minesweeper.api;

import io.gridplay.http.json.Snapshot;
import io.gridplay.http.json.Viewer;
import io.gridplay.minesweeper.rules.Minefield;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Game;
import java.util.List;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A game of Minesweeper at one version.")
public final class MinesweeperGame extends MinesweeperSummary implements Snapshot {
    @Schema(
            description =
                    "`board[row][col]`: `.` hidden, `F` flagged, `?` doubtful, `0` to `8` open. Once lost: `X` a mine that went off,"
                            + " `*` another mine, `!` a wrong flag. Once won, every mine is `F`.",
            examples = "[\"01F\", \"01.\", \"01?\"]")
    public final List<String> board;

    @Schema(
            nullable = true,
            description =
                    "Once the game is over, the whole board in digits and `*`. Post it back to play it again. Never for a lost attempt.")
    public final @Nullable List<String> layout;

    MinesweeperGame(Game<State> game, Viewer viewer) {
        super(game, viewer);
        board = game.state().board();
        Minefield field = game.state().disclosedField();
        layout = field == null ? null : field.uncovered();
    }

    @Override
    public List<String> board() {
        return board;
    }

    @Override
    public String statusLine() {
        return String.format(
                Locale.ROOT, "%s: mines left %d, moves %d, time %.3f s", status, minesLeft, moves, elapsedMs / 1000.0);
    }
}
