package io.gridplay.minesweeper.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Floods regions of zeros, on a stack of its own: a region can hold 65,535 cells.
 *
 * <p>A flood passes through zeros that are open already, to reach cells whose flags have come off since. Walking those
 * again at every reveal would cost the whole board each time. So walked zeros are kept in a union-find of regions, each
 * of which notes its zeros beside a lifted flag, and a flood that meets a region goes on from those alone. Any number
 * of floods together cost one walk of the board.
 */
final class Flood {
    private static final class Region {
        private final List<Integer> besideLiftedFlags = new ArrayList<>();
        private Region parent = this;

        Region root() {
            Region region = this;
            while (region.parent != region) {
                region.parent = region.parent.parent;
                region = region.parent;
            }
            return region;
        }
    }

    private final Minefield field;
    private final Cascade cascade;
    private final BitSet flags;
    private final @Nullable Region[] regions;
    private final int[] around = new int[8];
    private int[] stack = new int[16];
    private int height;

    /** Whoever takes a cell out of {@code flags} calls {@link #flagLifted}. No flag may be put on a reached cell. */
    Flood(Minefield field, Cascade cascade, BitSet flags) {
        this.field = field;
        this.cascade = cascade;
        this.flags = flags;
        regions = new Region[field.grid().size()];
    }

    /**
     * If {@code origin} is a zero not yet walked, reports the zeros connected to it and their neighbours. It may leave
     * out cells that it has reported before.
     */
    boolean spreadFrom(int origin, IntConsumer reached) {
        if (!field.isZero(origin) || regions[origin] != null) {
            return false;
        }
        Grid grid = field.grid();
        Region region = new Region();
        reached.accept(origin);
        regions[origin] = region;
        push(origin);
        while (height > 0) {
            int zero = stack[--height];
            for (int i = grid.neighbours(zero, around) - 1; i >= 0; i--) {
                int next = around[i];
                Region walked = regions[next];
                if (walked == region || flags.get(next)) {
                    continue;
                }
                reached.accept(next);
                if (field.isZero(next) && (cascade == Cascade.ALL || grid.shareSide(zero, next))) {
                    regions[next] = region;
                    if (walked == null) {
                        push(next);
                    } else {
                        absorb(walked.root(), region);
                    }
                }
            }
        }
        return true;
    }

    void flagLifted(int cell) {
        for (int i = field.grid().neighbours(cell, around) - 1; i >= 0; i--) {
            Region walked = regions[around[i]];
            if (walked != null) {
                walked.root().besideLiftedFlags.add(around[i]);
            }
        }
    }

    private void absorb(Region met, Region into) {
        met.parent = into;
        met.besideLiftedFlags.forEach(this::push);
        met.besideLiftedFlags.clear();
    }

    private void push(int zero) {
        if (height == stack.length) {
            stack = Arrays.copyOf(stack, height * 2);
        }
        stack[height++] = zero;
    }
}
