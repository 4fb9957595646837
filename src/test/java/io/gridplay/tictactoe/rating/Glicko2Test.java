package io.gridplay.tictactoe.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class Glicko2Test {
    /** The paper rounds at every step, so its last digits are one off. */
    @Test
    void reproducesGlickmansWorkedExample() {
        Glicko2 after = new Glicko2(1500, 200, 0.06)
                .after(List.of(
                        new Glicko2.Game(new Glicko2(1400, 30, 0.06), 1),
                        new Glicko2.Game(new Glicko2(1550, 100, 0.06), 0),
                        new Glicko2.Game(new Glicko2(1700, 300, 0.06), 0)));

        assertThat(after.rating()).isCloseTo(1464.06, within(0.01));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
    }

    @Test
    void idlenessMakesARatingProvisionalOnTheDayForetoldAndNeverWorseThanANewcomers() {
        for (int deviation = 30; deviation <= 110; deviation++) {
            Glicko2 rating = new Glicko2(1800, deviation, 0.06);
            long days = rating.periodsUntilProvisional();

            assertThat(rating.idle(days - 1).provisional()).isFalse();
            assertThat(rating.idle(days).provisional()).isTrue();
            assertThat(rating.idle(10_000)).isEqualTo(new Glicko2(1800, 350, 0.06));
        }
    }

    @Test
    void ratingsRecoverTheOrderOfKnownStrengths() {
        SplittableRandom random = new SplittableRandom(1);
        int players = 100;
        Glicko2[] ratings = new Glicko2[players];
        Arrays.fill(ratings, Glicko2.NEWCOMER);
        for (int game = 0; game < 100 * players; game++) {
            int a = random.nextInt(players);
            int b = (a + 1 + random.nextInt(players - 1)) % players;
            // Each player is 15 points stronger than the one before.
            double score = random.nextDouble() < 1 / (1 + Math.pow(10, 15 * (b - a) / 400.0)) ? 1 : 0;
            Glicko2 before = ratings[a];
            ratings[a] = before.after(List.of(new Glicko2.Game(ratings[b], score)));
            ratings[b] = ratings[b].after(List.of(new Glicko2.Game(before, 1 - score)));
        }

        int inOrder = 0;
        for (int weaker = 0; weaker < players; weaker++) {
            for (int stronger = weaker + 1; stronger < players; stronger++) {
                boolean right = ratings[weaker].rating() < ratings[stronger].rating();
                assertThat(right || stronger - weaker < 20)
                        .as("300 points apart")
                        .isTrue();
                inOrder += right ? 1 : 0;
            }
        }
        assertThat(inOrder / (players * (players - 1) / 2.0)).isGreaterThan(0.95);
    }

    @Test
    void aGameAcrossAnyGapMovesARatingByABoundedAmount() {
        for (double gap = -50_000; gap <= 50_000; gap += 250) {
            for (double score : new double[] {0, 0.5, 1}) {
                Glicko2 after =
                        Glicko2.NEWCOMER.after(List.of(new Glicko2.Game(new Glicko2(1500 + gap, 50, 0.06), score)));

                assertThat(after.rating()).isBetween(700.0, 2300.0);
                assertThat(after.deviation()).isBetween(200.0, 350.0);
            }
        }
    }

    /** Two players can arrange any results between them, and a rating that is no number would stop all settling. */
    @Test
    void arrangedResultsKeepEveryNumberFinite() {
        for (int streak : new int[] {1, 10, 300, 5000}) {
            Glicko2 a = Glicko2.NEWCOMER;
            Glicko2 b = Glicko2.NEWCOMER;
            for (int game = 0; game < 200_000; game++) {
                double score = game / streak % 2;
                Glicko2 before = a;
                a = a.after(List.of(new Glicko2.Game(b, score)));
                b = b.after(List.of(new Glicko2.Game(before, 1 - score)));
            }
            assertThat(a.rating()).isBetween(-5000.0, 8000.0);
            assertThat(a.volatility()).isBetween(0.001, 1.0);
        }
    }
}
