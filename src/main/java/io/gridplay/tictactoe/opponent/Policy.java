package io.gridplay.tictactoe.opponent;

import static io.gridplay.tictactoe.opponent.Position.NONE;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * Guesses how likely a cell is to be the best move, as log-odds times {@link Weights#UNIT}: by what it makes, what it
 * blocks, and how it lies to the last two moves.
 */
final class Policy {
    /** Offsets from a move are told apart up to so many rows and columns. */
    private static final int FARTHEST = 6;

    static final int DISTANCES = Weights.pair(FARTHEST + 1, 0);

    // Cells are laid out in rows of this width, so that the difference of two tells their offset.
    private static final int WIDTH = 64;
    private static final int CENTRE = 24 * WIDTH + 24;

    /** Stands in for a move that is not known. It is far from every cell. */
    private static final int NOWHERE = -32 * WIDTH;

    private static final short[] ATTACK = byPattern("attack");
    private static final short[] DEFENCE = byPattern("defence");
    private static final short[] NEAR_OWN_MOVE = byOffset("nearOwnMove");
    private static final short[] NEAR_OTHER_MOVE = byOffset("nearOtherMove");

    private final Position position;
    private final int[] spots;
    private int ownMove;
    private int otherMove;

    Policy(Position position) {
        this.position = position;
        int cols = position.root().cols();
        spots = new int[position.size()];
        Arrays.setAll(spots, cell -> cell / cols * WIDTH + cell % cols);
    }

    private static short[] byPattern(String name) {
        int[] table = Weights.table(name);
        short[] weights = new short[Pattern.COUNT];
        for (int pattern = 0; pattern < weights.length; pattern++) {
            weights[pattern] =
                    (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Weights.ofPattern(table, pattern)));
        }
        return weights;
    }

    private static short[] byOffset(String name) {
        int[] table = Weights.table(name);
        short[] weights = new short[2 * CENTRE - NOWHERE + 1];
        for (int index = 0; index < weights.length; index++) {
            weights[index] = (short) table[distance(index / WIDTH - CENTRE / WIDTH, index % WIDTH - CENTRE % WIDTH)];
        }
        return weights;
    }

    /** Numbers the offsets between two cells, alike for all that are mirror images. */
    static int distance(int rows, int cols) {
        int longer = Math.max(Math.abs(rows), Math.abs(cols));
        int shorter = Math.min(Math.abs(rows), Math.abs(cols));
        return longer > FARTHEST ? 0 : Weights.pair(longer, shorter);
    }

    /** Call it after the position has changed, before {@link #of}. */
    Policy update() {
        otherMove = CENTRE - (position.lastMove(0) == NONE ? NOWHERE : spots[position.lastMove(0)]);
        ownMove = CENTRE - (position.lastMove(1) == NONE ? NOWHERE : spots[position.lastMove(1)]);
        return this;
    }

    /** A free cell, drawn by its odds. A temperature above 1 favours the unlikely ones, and one below the likely. */
    int sample(double temperature, RandomGenerator random) {
        update();
        int chosen = NONE;
        double highest = Double.NEGATIVE_INFINITY;
        for (int cell : position.freeCells()) {
            // The highest after adding Gumbel noise is a draw from the softmax.
            double noisy = of(cell) - temperature * Weights.UNIT * Math.log(random.nextExponential());
            if (noisy > highest) {
                highest = noisy;
                chosen = cell;
            }
        }
        return chosen;
    }

    int of(int cell) {
        int mover = position.turn();
        return ATTACK[position.pattern(mover, cell)]
                + DEFENCE[position.pattern(mover ^ 1, cell)]
                + NEAR_OWN_MOVE[ownMove + spots[cell]]
                + NEAR_OTHER_MOVE[otherMove + spots[cell]];
    }
}
