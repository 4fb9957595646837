package io.gridplay.minesweeper.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.minesweeper.rules.FirstClick;
import io.gridplay.testing.Mean;
import org.junit.jupiter.api.Test;

class PlayoutTest {
    @Test
    void takingOutTheLuckKeepsTheWinRateAndLowersTheVariance() {
        Game.Size size = new Game.Size(4, 4, 4);
        Mean won = new Mean();
        Mean withoutLuck = new Mean();
        Mean luck = new Mean();
        for (int seed = 0; seed < 1500; seed++) {
            Playout.Result result = new Playout(Weights.FITTED).finish(Benchmark.start(size, FirstClick.SAFE, seed));
            won.add(result.won() ? 1 : 0);
            withoutLuck.add(result.withoutLuck());
            luck.add((result.won() ? 1 : 0) - result.withoutLuck());
        }
        assertThat(Math.abs(luck.value())).isLessThan(2 * luck.margin());
        assertThat(withoutLuck.variance()).isLessThan(won.variance() / 2);
    }
}
