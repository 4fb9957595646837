package io.gridplay.tictactoe.api;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Names;
import io.gridplay.http.json.CellJson;
import io.gridplay.http.json.GameJson;
import io.gridplay.http.json.Viewer;
import io.gridplay.play.Game;
import io.gridplay.tictactoe.rules.Settings;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.State;
import io.gridplay.tictactoe.rules.Status;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A game of tic-tac-toe without its board.")
public class TicTacToeSummary extends GameJson {
    @Schema(description = "With every default filled in. Posted back, they create the same kind of game.")
    public record TicTacToeSettings(
            @Schema(description = Variants.ROWS) int rows,
            @Schema(description = Variants.COLS) int cols,

            @Schema(description = "Marks in a row that win.")
            int winLength,

            @Schema(description = Variants.EXACT) boolean exact,

            @Schema(
                    enumeration = {"X", "O"},
                    description = "Who moves first.")
            String first,

            @Schema(
                    enumeration = {"local", "remote", "computer"},
                    description = "Who takes the other side.")
            String opponent,

            @Schema(
                    nullable = true,
                    enumeration = {"X", "O"},
                    description = "The creator's side; null in a `local` game, and in a seek until it is paired.")
            @Nullable
            String playAs,

            @Schema(
                    nullable = true,
                    enumeration = {"easy", "medium", "fair", "tough", "hard"},
                    description = "Null unless against the computer.")
            @Nullable
            String level,

            @Schema(nullable = true, description = "Null in a game with no clock.") @Nullable
            TicTacToeTimeControl clock) {}

    @Schema(description = "Each side's milliseconds left at this version.")
    public record TicTacToeClock(
            @Schema(description = "What X has left.") long x,
            @Schema(description = "What O has left.") long o) {}

    @Schema(
            enumeration = {"waiting", "playing", "won", "draw"},
            description = "`waiting` for the second player; `draw` when the board is full, by agreement, or aborted.")
    public final String status;

    public final TicTacToeSettings settings;

    @Schema(description = "The marks on the board.")
    public final int moves;

    @Schema(
            nullable = true,
            enumeration = {"X", "O"},
            description = "The side to move, while playing.")
    public final @Nullable String turn;

    @Schema(
            nullable = true,
            enumeration = {"X", "O"},
            description = "By a line, or by the other's resignation or timeout.")
    public final @Nullable String winner;

    @Schema(nullable = true, description = "The whole winning run; null after any other ending.")
    public final @Nullable List<CellJson> line;

    @Schema(nullable = true, description = "The latest mark on the board.")
    public final @Nullable CellJson lastMove;

    @Schema(
            nullable = true,
            enumeration = {"X", "O"},
            description = "Who offers to take back the last move, in a `remote` game.")
    public final @Nullable String undoOfferedBy;

    @Schema(
            nullable = true,
            enumeration = {"X", "O"},
            description = "Who offers a draw.")
    public final @Nullable String drawOfferedBy;

    @Schema(nullable = true, description = "Null in a game with no clock. It runs once both sides have moved.")
    public final @Nullable TicTacToeClock clock;

    @Schema(nullable = true, description = "When the game ends if nobody acts.")
    public final @Nullable Instant deadline;

    @Schema(description = "Whether its result moves the players' ratings.")
    public final boolean rated;

    @Schema(
            nullable = true,
            enumeration = {"X", "O"},
            description =
                    "The caller's side; null for a spectator, in a `local` game, and in a seek until it is paired.")
    public final @Nullable String you;

    @Schema(
            nullable = true,
            description = "The secret that the second player joins with. Only the creator sees it, while waiting.")
    public final @Nullable String invite;

    TicTacToeSummary(Game<State> game, Viewer viewer) {
        super(game, viewer);
        State state = game.state();
        Settings given = state.settings();
        int cols = given.cols();
        status = game.envelope().status();
        settings = new TicTacToeSettings(
                given.rows(),
                cols,
                given.winLength(),
                given.exact(),
                Names.of(given.first()),
                Names.of(given.opponent()),
                Names.ofNullable(given.playAs()),
                Names.ofNullable(given.level()),
                given.clock() == null ? null : TicTacToeTimeControl.of(given.clock()));
        moves = state.moveCount();
        turn = state.status() == Status.PLAYING ? Names.of(state.toMove()) : null;
        winner = Names.ofNullable(state.winner());
        line = state.line().isEmpty()
                ? null
                : state.line().stream().map(cell -> CellJson.of(cell, cols)).toList();
        lastMove = moves == 0 ? null : CellJson.of(state.move(moves - 1), cols);
        undoOfferedBy = Names.ofNullable(state.undoOffer().by());
        drawOfferedBy = Names.ofNullable(state.drawOffer().by());
        Instant at =
                requireNonNullElse(game.envelope().finishedAt(), game.envelope().changedAt());
        clock = given.clock() == null
                ? null
                : new TicTacToeClock(state.millisLeft(Side.X, at), state.millisLeft(Side.O, at));
        deadline = state.deadline();
        rated = given.rated();
        you = viewer.seat() == null ? null : Names.ofNullable(given.sideOf(viewer.seat()));
        invite = viewer.invite();
    }
}
