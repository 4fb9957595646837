package io.gridplay.minesweeper.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.gridplay.engine.Refusal;
import io.gridplay.engine.TimeLimit;
import io.gridplay.http.json.CellJson;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.minesweeper.rules.FirstClick;
import io.gridplay.minesweeper.solver.Analysis;
import io.gridplay.minesweeper.solver.Position;
import io.gridplay.minesweeper.solver.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "What the visible board says about its mines.")
public record MinesweeperAnalysis(
        @Schema(description = "False if the work budget ran out. The two lists are then partial, but never wrong.")
        boolean exact,

        @Schema(
                nullable = true,
                extensions = @Extension(name = Endpoint.NULLABLE_ITEMS, value = "true"),
                description =
                        "`probabilities[row][col]`: the chance of a mine over all layouts that fit, null for an open cell. Null unless `exact`.")
        @Nullable
        List<List<@Nullable Double>> probabilities,

        @Schema(description = "The hidden cells that are certainly safe.")
        List<CellJson> safeCells,

        @Schema(description = "The hidden cells that are certainly mines.")
        List<CellJson> mineCells,

        @Schema(
                nullable = true,
                description = "The cell to reveal for the best chance of winning; null if none is left.")
        @Nullable
        CellJson best) {

    private static final Duration THINKING_TIME = Duration.ofMillis(1600);

    /** Takes the board as it is shown, so it cannot know more than the player does. All but the digits is hidden. */
    static MinesweeperAnalysis of(List<String> board, int mines, FirstClick firstClick) {
        int cols = board.get(0).length();
        byte[] cells = String.join("", board).getBytes(ISO_8859_1);
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = Character.isDigit(cells[cell]) ? (byte) (cells[cell] - '0') : Position.HIDDEN;
        }
        Analysis analysis = Solver.analyze(
                        new Position(board.size(), cols, mines, cells),
                        firstClick,
                        TimeLimit.after(THINKING_TIME, System::nanoTime))
                .orElseThrow(() -> Refusal.impossiblePosition(
                        "No layout of " + mines + " mines fits these numbers. Check the board and the total."));
        double[] chances = analysis.probabilities();
        return new MinesweeperAnalysis(
                analysis.exact(),
                chances == null ? null : toRows(chances, cols),
                toCells(analysis.safeCells(), cols),
                toCells(analysis.mineCells(), cols),
                analysis.best() < 0 ? null : CellJson.of(analysis.best(), cols));
    }

    private static List<List<@Nullable Double>> toRows(double[] chances, int cols) {
        List<@Nullable Double> cells = new ArrayList<>(chances.length);
        for (double chance : chances) {
            cells.add(Double.isNaN(chance) ? null : chance);
        }
        return IntStream.range(0, chances.length / cols)
                .mapToObj(row -> cells.subList(row * cols, (row + 1) * cols))
                .toList();
    }

    private static List<CellJson> toCells(int[] cells, int cols) {
        return Arrays.stream(cells).mapToObj(cell -> CellJson.of(cell, cols)).toList();
    }
}
