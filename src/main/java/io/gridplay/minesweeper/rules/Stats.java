package io.gridplay.minesweeper.rules;

import java.util.BitSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntConsumer;

/**
 * A board's 3BV, the fewest clicks that clear it: its openings, plus the numbers that touch no zero.
 *
 * @param solvedBbbv the part of it that the player has done
 */
public record Stats(int bbbv, int solvedBbbv, int openings) {
    private static final int FASTEST_CLICK_MS = 100;

    /** Whether clearing the board in this time shows a program. The first click starts the clock, so it takes none. */
    public boolean isTooFastForPeople(long elapsedMs) {
        return elapsedMs < (long) FASTEST_CLICK_MS * (bbbv - 1);
    }

    public static Stats of(Minefield field, BitSet open) {
        int size = field.grid().size();
        Flood flood = new Flood(field, Cascade.ALL, new BitSet());
        BitSet inOpening = new BitSet(size);
        AtomicBoolean zeroLeftHidden = new AtomicBoolean();
        IntConsumer visit = reached -> {
            inOpening.set(reached);
            if (field.isZero(reached) && !open.get(reached)) {
                zeroLeftHidden.setPlain(true);
            }
        };
        int openings = 0;
        int solved = 0;
        for (int cell = 0; cell < size; cell++) {
            if (flood.spreadFrom(cell, visit)) {
                openings++;
                solved += zeroLeftHidden.getAndSet(false) ? 0 : 1;
            }
        }
        BitSet lone = new BitSet(size);
        lone.set(0, size);
        lone.andNot(inOpening);
        lone.andNot(field.mines());
        int bbbv = openings + lone.cardinality();
        lone.and(open);
        return new Stats(bbbv, solved + lone.cardinality(), openings);
    }
}
