package io.gridplay.tictactoe.opponent;

/** One side's four {@link Shapes} through a free cell, in 16 bits, and the threats that a mark there would make. */
final class Pattern {
    static final int COUNT = 1 << Character.SIZE;

    // The kinds of threat. A cell can be of several. Each is the offset of its count in a tally.

    /** Completes a line. */
    static final int WIN = 0;

    /** Makes two winning cells, which cannot both be blocked. */
    static final int FORK = 10;

    /** Makes a winning cell, as gomoku's four does. */
    static final int CHECK = 20;

    static final int FOUR_THREE = 30;
    static final int DOUBLE_THREE = 40;
    static final int OPEN_THREE = 50;

    private static final int MAX_COUNT = 1023;

    private Pattern() {}

    static int shape(int pattern, int direction) {
        return (pattern >> (Shapes.BITS * direction)) & (Shapes.COUNT - 1);
    }

    /** The shapes, the strongest first. */
    static int[] sorted(int pattern) {
        int[] shapes = new int[Lines.DIRECTIONS];
        for (int direction = 0; direction < shapes.length; direction++) {
            int shape = shape(pattern, direction);
            int place = direction;
            for (; place > 0 && shapes[place - 1] < shape; place--) {
                shapes[place] = shapes[place - 1];
            }
            shapes[place] = shape;
        }
        return shapes;
    }

    /** A one for each kind of threat that a cell is, so that the sum over a board counts them all. */
    static long tally(int pattern) {
        int[] shapes = sorted(pattern);
        boolean check = shapes[0] >= Shapes.FOUR;
        boolean twoThreats = shapes[1] >= Shapes.OPEN_THREE;
        return one(WIN, shapes[0] == Shapes.FIVE)
                + one(FORK, shapes[0] >= Shapes.OPEN_FOUR || shapes[1] >= Shapes.FOUR)
                + one(CHECK, check)
                + one(FOUR_THREE, check && twoThreats)
                + one(DOUBLE_THREE, !check && twoThreats)
                + one(OPEN_THREE, !check && shapes[0] >= Shapes.OPEN_THREE);
    }

    private static long one(int kind, boolean applies) {
        return applies ? 1L << kind : 0;
    }

    static int count(long tally, int kind) {
        return (int) (tally >>> kind) & MAX_COUNT;
    }

    /** A bit for each direction whose shape is at least {@link Shapes#FOUR}: those have their two high bits set. */
    static int fours(int pattern) {
        return pattern & (pattern << 1) & 0x8888;
    }

    /** The same for {@link Shapes#THREE}. */
    static int threes(int pattern) {
        return pattern & 0x8888;
    }

    /** The same for {@link Shapes#TWO}. */
    static int twos(int pattern) {
        return (pattern | (pattern << 1)) & 0x8888;
    }

    /** Whether it is a check that makes another possible. */
    static boolean preparesCheck(int pattern) {
        int fours = fours(pattern);
        boolean fourAndMore = (fours & ((pattern << 2) | (pattern << 3))) != 0;
        return fours != 0 && (threes(pattern) != fours || fourAndMore);
    }

    static boolean isIdleCheck(int pattern) {
        return fours(pattern) != 0 && !preparesCheck(pattern);
    }

    static boolean wins(int pattern) {
        return (fours(pattern) & (pattern << 2) & (pattern << 3)) != 0;
    }

    static boolean forks(int pattern) {
        int fours = fours(pattern);
        return (fours & (fours - 1)) != 0 || (fours & (pattern << 2)) != 0;
    }
}
