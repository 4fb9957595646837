package io.gridplay.minesweeper.solver;

import io.gridplay.engine.TimeLimit;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Lays boards that logic alone clears from the first reveal. Where enough random layouts are like that, it draws until
 * one is, which favours none of them. Dense and large boards almost never are, and get a {@link Repair}.
 */
public final class NoGuess {
    private static final int SHORTEST_SIDE = 5;
    /** The share of layouts that need no guess falls about exponentially with mines × density³. Expert has 0.87. */
    private static final double MAX_DIFFICULTY_TO_DRAW = 2;

    private static final int MAX_DRAWS = 1_000;
    private static final long COUNTING_WORK_PER_DRAW = 200_000;
    private static final int PASSES_BEFORE_STARTING_OVER = 100;

    private NoGuess() {}

    /** Up to 36% mines on up to 900 cells, and 25% on up to 10,000, with sides of at least 5. */
    public static boolean supports(int rows, int cols, int mines) {
        if (!Position.hasSides(rows, cols, SHORTEST_SIDE) || rows * cols > 10_000) {
            return false;
        }
        int percent = rows * cols <= 900 ? 36 : 25;
        return mines >= 1 && mines <= rows * cols * percent / 100;
    }

    /** The cells of the mines, with a zero at {@code firstCell}. Empty only if the time limit passed. */
    public static Optional<BitSet> lay(
            int rows, int cols, int mines, int firstCell, RandomGenerator random, TimeLimit timeLimit) {
        if (!supports(rows, cols, mines) || firstCell < 0 || firstCell >= rows * cols) {
            throw new IllegalArgumentException(
                    "No no-guess board is %s×%s with %s mines and a cell %s".formatted(rows, cols, mines, firstCell));
        }
        byte[] hidden = new byte[rows * cols];
        Arrays.fill(hidden, Position.HIDDEN);
        Knowledge untouched = new Knowledge(new Position(rows, cols, mines, hidden));
        Minefield field = new Minefield(untouched.grid, mines, firstCell, random);
        double density = (double) mines / hidden.length;
        boolean worthDrawing = mines * density * density * density <= MAX_DIFFICULTY_TO_DRAW;
        boolean laid =
                (worthDrawing && draw(field, untouched, timeLimit)) || repair(field, untouched, random, timeLimit);
        return laid ? Optional.of(field.cells()) : Optional.empty();
    }

    private static boolean draw(Minefield field, Knowledge untouched, TimeLimit timeLimit) {
        Sweep sweep = new Sweep(field.grid);
        for (int draws = 0; draws < MAX_DRAWS && !timeLimit.passed(); draws++) {
            field.scatter();
            if (needsNoGuess(new Playthrough(field, untouched), sweep)) {
                return true;
            }
        }
        return false;
    }

    private static boolean needsNoGuess(Playthrough game, Sweep sweep) {
        try {
            // Never the time limit: a slow machine must not turn down the layout that a fast one takes.
            return game.winsByLogic(sweep, new Budget(COUNTING_WORK_PER_DRAW, TimeLimit.NEVER));
        } catch (Budget.Spent tooHard) {
            return false;
        }
    }

    private static boolean repair(Minefield field, Knowledge untouched, RandomGenerator random, TimeLimit timeLimit) {
        for (int passes = 0; !timeLimit.passed(); passes++) {
            if (passes % PASSES_BEFORE_STARTING_OVER == 0) {
                field.scatter();
            }
            if (new Repair(field, untouched, random).pass()) {
                return true;
            }
        }
        return false;
    }
}
