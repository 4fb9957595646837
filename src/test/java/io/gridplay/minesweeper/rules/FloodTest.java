package io.gridplay.minesweeper.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FloodTest {
    /** A sweeper of its own for each fact remembers nothing, so it walks every flood in full. */
    @ParameterizedTest
    @EnumSource
    void rememberingWalkedRegionsChangesNoResult(Cascade cascade) {
        RandomGenerator random = new SplittableRandom(1);
        for (int game = 0; game < 400; game++) {
            Grid grid = new Grid(random.nextInt(1, 16), random.nextInt(4, 16));
            Settings settings = new Settings(null, grid, 1 + grid.size() / 25, FirstClick.ANY, false, cascade, false);
            Minefield field = new Minefield(grid, Minefield.lay(settings, 0, random));
            State stepwise = State.fresh(settings, null, field);
            Sweeper remembering = new Sweeper(stepwise);

            for (Fact fact : wallsOfFlagsComingDown(field, random)) {
                Sweeper forgetful = new Sweeper(stepwise);
                assertThat(remembering.play(fact)).isEqualTo(forgetful.play(fact));
                stepwise = forgetful.finish();
                assertThat(remembering.finish().open()).as("Game %d", game).isEqualTo(stepwise.open());
            }
        }
    }

    @Test
    void revealsInsideAnOpenedAreaDoNotWalkItAgain() {
        Grid grid = new Grid(256, 256);
        BitSet mines = new BitSet();
        mines.set(grid.size() - 1);
        BitSet flags = new BitSet();
        for (int i = 1; i <= 490; i++) {
            flags.set(i * 101);
        }
        Flood flood = new Flood(new Minefield(grid, mines), Cascade.ALL, flags);
        flood.spreadFrom(0, cell -> {});
        AtomicInteger visits = new AtomicInteger();

        for (int flagged : flags.stream().toArray()) {
            flags.clear(flagged);
            flood.flagLifted(flagged);
            flood.spreadFrom(flagged, cell -> visits.incrementAndGet());
        }

        assertThat(visits.get()).isBetween(490, grid.size());
    }

    private static List<Fact> wallsOfFlagsComingDown(Minefield field, RandomGenerator random) {
        int size = field.grid().size();
        List<Fact> facts = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            facts.add(new Fact(Fact.Type.FLAG, random.nextInt(size), Mark.FLAG, null));
        }
        for (int i = 0; i < 2 * size; i++) {
            int cell = random.nextInt(size);
            if (random.nextInt(3) > 0) {
                facts.add(new Fact(Fact.Type.FLAG, cell, Mark.values()[random.nextInt(3)], null));
            } else if (!field.isMine(cell)) {
                facts.add(
                        field.isZero(cell) && i % 4 == 0
                                ? new Fact(Fact.Type.CHORD, cell, Mark.NONE, null)
                                : Fact.reveal(cell));
            }
        }
        return facts;
    }
}
