package io.gridplay.minesweeper.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.FirstClick;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class HardPositionsTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private static void assertSound(Analysis analysis, Game game) {
        assertThat(Arrays.stream(analysis.safeCells()).filter(game.mines::get)).isEmpty();
        assertThat(Arrays.stream(analysis.mineCells()).filter(cell -> !game.mines.get(cell)))
                .isEmpty();
        assertThat(game.isHidden(analysis.best())).isTrue();
        assertThat(analysis.mineCells()).doesNotContain(analysis.best());
    }

    @Test
    void theWorkBudgetAloneEndsTheSearchAndNothingCertainIsWrong() {
        long inexact = HardPositions.all()
                .filter(game -> {
                    Analysis analysis = Game.analyze(game.position(), FirstClick.SAFE);
                    assertSound(analysis, game);
                    return !analysis.exact() && analysis.probabilities() == null;
                })
                .count();
        assertThat(inexact).isGreaterThan(3);
    }

    @Test
    void twoSearchesAtOnceFitInHalfTheServicesHeap() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process child = new ProcessBuilder(java, "-Xmx128m", "-cp", classPath, HardPositions.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(child.waitFor()).as(output).isZero();
    }

    @Test
    void aPassedDeadlineStillLeavesASoundAnswer() {
        Game game = Game.scattered(new Game.Size(256, 256, 13_000), 0.3, random);
        Analysis analysis =
                Solver.analyze(game.position(), FirstClick.SAFE, () -> true).orElseThrow();
        assertThat(analysis.exact()).isFalse();
        assertThat(analysis.safeCells()).isNotEmpty();
        assertSound(analysis, game);
    }

    @Test
    void windowsProveMoreThanTheRulesAndNothingThatTheExactCountDoesNot() {
        int gained = 0;
        for (int i = 0; i < 200; i++) {
            Position position =
                    Game.scattered(new Game.Size(13, 14, 50), 0.4, random).position();
            double[] exact = Game.analyze(position, FirstClick.SAFE).probabilities();
            Knowledge known = new Knowledge(position);
            known.settle();
            int unknownByRules = known.unknowns();
            double[] estimated = Estimate.risks(known, TimeLimit.NEVER);
            gained += unknownByRules - known.unknowns();
            for (int cell = 0; cell < exact.length; cell++) {
                double risk = estimated[position.grid.spot(cell)];
                if (position.shown(cell) == Position.HIDDEN && (risk == 0 || risk == 1)) {
                    assertThat(exact[cell]).isEqualTo(risk);
                }
            }
        }
        assertThat(gained).isPositive();
    }

    @Test
    void aContradictionInAHardPositionIsFound() {
        Game game = HardPositions.lattice(new Game.Size(256, 256, 22_000), 2, 2, random);
        game.shown[201 * 256 + 201] = 0;
        game.shown[201 * 256 + 203] = 8;
        assertThat(Solver.analyze(game.position(), FirstClick.SAFE, TimeLimit.NEVER))
                .isEmpty();
    }

    @Test
    void aTotalFarOutOfReachOfAHardPositionIsFound() {
        byte[] shown = HardPositions.lattice(new Game.Size(60, 60, 1200), 2, 2, random).shown;
        for (int mines : new int[] {400, 2300}) {
            assertThat(Solver.analyze(new Position(60, 60, mines, shown), FirstClick.SAFE, TimeLimit.NEVER))
                    .isEmpty();
        }
    }

    @Test
    void aGameOnTheLargestBoardStaysExact() {
        Game game = Game.random(new Game.Size(256, 256, 12_000), FirstClick.OPENING, 128 * 256 + 128, random);
        game.reveal(128 * 256 + 128);
        game.follow(position -> {
            Analysis analysis = Game.analyze(position, FirstClick.OPENING);
            assertThat(analysis.exact()).isTrue();
            return analysis;
        });
        assertThat(game.isHidden(0) && game.isHidden(255))
                .as("the game got far")
                .isFalse();
    }
}
