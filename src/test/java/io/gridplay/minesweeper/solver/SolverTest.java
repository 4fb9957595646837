package io.gridplay.minesweeper.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.FirstClick;
import io.gridplay.testing.ReferenceData;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private static Optional<Analysis> analyze(int mines, String... rows) {
        return Solver.analyze(Game.parse(mines, rows), FirstClick.SAFE, TimeLimit.NEVER);
    }

    private static void assertMatches(Analysis analysis, double[] expected) {
        assertThat(analysis.exact()).isTrue();
        assertArrayEquals(expected, analysis.probabilities(), 1e-9);
        assertThat(analysis.safeCells()).isEqualTo(cellsWith(0, expected));
        assertThat(analysis.mineCells()).isEqualTo(cellsWith(1, expected));
    }

    private static int[] cellsWith(double probability, double[] probabilities) {
        return IntStream.range(0, probabilities.length)
                .filter(cell -> probabilities[cell] == probability)
                .toArray();
    }

    @Test
    void equalsBruteForceOnSmallPositionsPossibleOrNot() {
        int impossible = 0;
        for (int i = 0; i < 5000; i++) {
            int rows = random.nextInt(1, 6);
            int cols = random.nextInt(1, 6);
            Game.Size size = new Game.Size(rows, cols, random.nextInt(Math.min(rows * cols, 7) + 1));
            byte[] shown = Game.scattered(size, random.nextDouble(0.2, 0.8), random).shown;
            if (i % 2 == 0) {
                shown[random.nextInt(shown.length)] = (byte) random.nextInt(4);
            }
            BruteForce truth = new BruteForce(size, shown);
            Optional<Analysis> analysis = Solver.analyze(size.position(shown), FirstClick.SAFE, TimeLimit.NEVER);
            assertThat(analysis.isEmpty()).isEqualTo(truth.layouts.isEmpty());
            analysis.ifPresent(found -> assertMatches(found, truth.probabilities()));
            impossible += analysis.isEmpty() ? 1 : 0;
        }
        assertThat(impossible).isBetween(500, 2500);
    }

    @Test
    void equalsTheReferencePositions() throws IOException {
        ObjectMapper json = new ObjectMapper();
        for (String line : ReferenceData.lines("positions.jsonl")) {
            JsonNode reference = json.readTree(line);
            double[] expected = reference
                    .get("probabilities")
                    .valueStream()
                    .flatMap(JsonNode::valueStream)
                    .mapToDouble(value -> value.isNull() ? Double.NaN : value.asDouble())
                    .toArray();
            String[] board = json.treeToValue(reference.get("board"), String[].class);
            assertMatches(analyze(reference.get("mines").asInt(), board).orElseThrow(), expected);
        }
    }

    @Test
    void theTotalOfMinesCounts() {
        assertThat(analyze(1, ".1.1...").orElseThrow().safeCells()).containsExactly(0, 4, 5, 6);
        assertThat(analyze(4, ".1.1...").orElseThrow().mineCells()).containsExactly(0, 4, 5, 6);
    }

    @ParameterizedTest
    @CsvSource({"1,0.1/001", "9,.8./...", "1,1", "0,.1.", "3,.1..", "2147483647,../..", "2,.../131/000", "2,../12"})
    void findsNoLayoutForAnImpossiblePosition(int mines, String board) {
        assertThat(analyze(mines, board.split("/", -1))).isEmpty();
    }

    @Test
    void countsBeyondTheRangeOfADouble() {
        String[] rows = new String[256];
        Arrays.fill(rows, ".".repeat(256));
        rows[0] = "1" + ".".repeat(255);
        double[] probabilities = analyze(30_001, rows).orElseThrow().probabilities();
        assertThat(probabilities[1]).isCloseTo(1.0 / 3, within(1e-12));
        assertThat(probabilities[2]).isCloseTo(30_000.0 / 65_532, within(1e-12));
    }

    @Test
    void roundingNeverMakesACertainty() {
        assertThat(Component.risk(1e-300, 1e300)).isPositive();
        assertThat(Component.risk(1, 1e-30)).isLessThan(1);
    }

    @Test
    void namesNoBestCellOnceOnlyMinesAreLeft() {
        assertThat(analyze(1, "1.").orElseThrow().best()).isEqualTo(-1);
        assertThat(analyze(2, "..").orElseThrow().best()).isEqualTo(-1);
        assertThat(analyze(0, "00").orElseThrow().best()).isEqualTo(-1);
    }

    @ParameterizedTest
    @CsvSource({"16,30,99,OPENING,93", "9,9,10,OPENING,20", "1,3,1,OPENING,1", "16,30,99,SAFE,0", "9,9,10,ANY,0"})
    void startsWhereThePromiseIsWorthMost(int rows, int cols, int mines, FirstClick promise, int best) {
        Game.Size size = new Game.Size(rows, cols, mines);
        Analysis analysis = Game.analyze(size.position(size.untouched()), promise);
        assertThat(analysis.best()).isEqualTo(best);
        assertMatches(
                analysis,
                IntStream.range(0, size.cells())
                        .mapToDouble(cell -> (double) mines / size.cells())
                        .toArray());
    }

    @Test
    void refusesAMalformedPosition() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Position(0, 1, 0, new byte[0]));
        assertThatIllegalArgumentException().isThrownBy(() -> new Position(1, 257, 0, new byte[257]));
        assertThatIllegalArgumentException().isThrownBy(() -> new Position(2, 2, 0, new byte[3]));
        assertThatIllegalArgumentException().isThrownBy(() -> new Position(1, 1, -1, new byte[1]));
        assertThatIllegalArgumentException().isThrownBy(() -> new Position(1, 1, 0, new byte[] {9}));
    }
}
