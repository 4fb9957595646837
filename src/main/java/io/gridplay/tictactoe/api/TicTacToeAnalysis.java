package io.gridplay.tictactoe.api;

import io.gridplay.engine.Names;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.TimeLimit;
import io.gridplay.http.json.CellJson;
import io.gridplay.tictactoe.opponent.Analysis;
import io.gridplay.tictactoe.opponent.Analyzer;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.Status;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "What could be proved about a position. An outcome is for the side to move.")
public record TicTacToeAnalysis(
        @Schema(
                enumeration = {"playing", "won", "draw"},
                description = "Of the position as it stands.")
        String status,

        @Schema(
                nullable = true,
                enumeration = {"X", "O"},
                description = "Who has a line already.")
        @Nullable
        String winner,

        @Schema(nullable = true, description = "The move to make; null if the position is finished.") @Nullable
        CellJson best,

        @Schema(
                nullable = true,
                enumeration = {"win", "draw", "loss", "unknown"},
                description = "With best play. Never `unknown` on up to 25 cells; null if the position is finished.")
        @Nullable
        String outcome,

        @Schema(description = "Every free cell; empty if the position is finished.")
        List<TicTacToeMoveOutcome> moves) {

    private static final Duration THINKING_TIME = Duration.ofMillis(1900);

    @Schema(description = "What playing one cell leads to.")
    public record TicTacToeMoveOutcome(
            @Schema(description = "From the top.") int row,
            @Schema(description = "From the left.") int col,

            @Schema(
                    enumeration = {"win", "draw", "loss", "unknown"},
                    description = "Only ever what was proved.")
            String outcome) {}

    static TicTacToeAnalysis of(Board board, Side toMove) {
        List<Side> winners = Stream.of(Side.values()).filter(board::hasLine).toList();
        if (winners.size() > 1) {
            throw Refusal.impossiblePosition(
                    "Both sides have a line, but a game ends at the first. Check the board and winLength.");
        }
        if (!winners.isEmpty()) {
            return new TicTacToeAnalysis(Names.of(Status.WON), Names.of(winners.get(0)), null, null, List.of());
        }
        if (board.count(Side.X) + board.count(Side.O) == board.size()) {
            return new TicTacToeAnalysis(Names.of(Status.DRAW), null, null, null, List.of());
        }
        Analysis analysis = Analyzer.analyze(board, toMove, TimeLimit.after(THINKING_TIME, System::nanoTime));
        int cols = board.cols();
        List<TicTacToeMoveOutcome> moves = analysis.moves().stream()
                .map(move -> new TicTacToeMoveOutcome(move.cell() / cols, move.cell() % cols, Names.of(move.outcome())))
                .toList();
        return new TicTacToeAnalysis(
                Names.of(Status.PLAYING),
                null,
                CellJson.of(analysis.best(), cols),
                Names.of(analysis.outcome()),
                moves);
    }
}
