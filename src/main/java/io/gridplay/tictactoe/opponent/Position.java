package io.gridplay.tictactoe.opponent;

import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The board that a search plays on and takes back. A move updates only the windows through its cell, and with them all
 * that the searches ask about. A side is 0 or 1. No search completes a line: it stops when one could be.
 */
final class Position {
    /** In place of a cell. */
    static final int NONE = -1;

    /** The potential of a complete window; each missing mark halves it. */
    static final long LINE_POTENTIAL = 1L << 32;

    private static final int MAX_SIDE = 25;
    private static final long[] MARK_KEYS =
            new SplittableRandom(1).longs(2 * MAX_SIDE * MAX_SIDE).toArray();
    private static final long TURN_KEY = new SplittableRandom(2).nextLong();

    /** In place of the number of marks missing, for a window in which a side can no longer make its line. */
    private static final int CLOSED = 0;

    private final Windows windows;
    private final boolean exact;
    private final boolean[] taken;
    private final Holdings[] sides;
    private final long[][] prospectsByMissing;
    private final long[] potentialByMissing;
    private int turn;
    private int freeCount;
    private long key;

    Position(Board board, Side toMove) {
        int length = board.winLength();
        windows = new Windows(board.rows(), board.cols(), length, board.exact());
        exact = board.exact();
        taken = new boolean[board.size()];
        freeCount = board.size();
        sides = new Holdings[] {new Holdings(), new Holdings()};
        prospectsByMissing = new long[Windows.DIRECTIONS][length + 1];
        potentialByMissing = new long[length + 1];
        for (int missing = 1; missing <= length; missing++) {
            potentialByMissing[missing] = LINE_POTENTIAL >> missing;
            for (int direction = 0; direction < Windows.DIRECTIONS; direction++) {
                prospectsByMissing[direction][missing] = Prospects.ofWindow(direction, missing);
            }
        }
        openAllWindows();
        for (int cell = 0; cell < board.size(); cell++) {
            Side mark = board.at(cell);
            if (mark != null) {
                turn = number(mark);
                play(cell);
            }
        }
        turn = number(toMove);
    }

    private static int number(Side side) {
        return side == Side.X ? 0 : 1;
    }

    private void openAllWindows() {
        for (int cell = 0; cell < taken.length; cell++) {
            for (int crossing : windows.crossings(cell)) {
                if (Windows.offset(crossing) == 0) {
                    sides[0].change(Windows.window(crossing), CLOSED, windows.length());
                    sides[1].change(Windows.window(crossing), CLOSED, windows.length());
                }
            }
        }
    }

    void play(int cell) {
        toggle(cell, true);
        freeCount--;
        turn ^= 1;
    }

    void undo(int cell) {
        turn ^= 1;
        freeCount++;
        toggle(cell, false);
    }

    private void toggle(int cell, boolean placing) {
        Holdings mover = sides[turn];
        Holdings other = sides[turn ^ 1];
        for (int crossing : windows.crossings(cell)) {
            int window = Windows.window(crossing);
            int bit = 1 << Windows.offset(crossing);
            int own = mover.marks[window] & ~bit;
            int theirs = other.marks[window];
            mover.marks[window] ^= bit;
            if (theirs == 0 && mover.flanks[window] == 0) {
                int missing = windows.length() - Integer.bitCount(own);
                mover.change(window, placing ? missing : missing - 1, placing ? missing - 1 : missing);
            }
            if (own == 0 && other.flanks[window] == 0) {
                int missing = windows.length() - Integer.bitCount(theirs);
                other.change(window, placing ? missing : CLOSED, placing ? CLOSED : missing);
            }
        }
        for (int window : windows.flanked(cell)) {
            int otherFlanks = placing ? mover.flanks[window]++ : --mover.flanks[window];
            if (otherFlanks == 0 && other.marks[window] == 0) {
                int missing = windows.length() - Integer.bitCount(mover.marks[window]);
                mover.change(window, placing ? missing : CLOSED, placing ? CLOSED : missing);
            }
        }
        taken[cell] = placing;
        key ^= MARK_KEYS[2 * cell + turn];
    }

    /** The steps that it takes to play a move and take it back, roughly. */
    int moveCost() {
        return 120 + 2 * windows.length() * windows.crossings(taken.length / 2).length;
    }

    Windows windows() {
        return windows;
    }

    boolean exact() {
        return exact;
    }

    int turn() {
        return turn;
    }

    int size() {
        return taken.length;
    }

    int freeCount() {
        return freeCount;
    }

    boolean isFree(int cell) {
        return !taken[cell];
    }

    int[] freeCells() {
        return IntStream.range(0, size()).filter(this::isFree).toArray();
    }

    /** The free cells, those of the highest priority first. */
    int[] freeCellsBy(IntUnaryOperator priority) {
        MoveList moves = new MoveList().reset(freeCount);
        for (int cell : freeCells()) {
            moves.add(cell, priority.applyAsInt(cell));
        }
        return moves.toArray();
    }

    /** The Zobrist hash of the marks and the turn. */
    long key() {
        return turn == 0 ? key : key ^ TURN_KEY;
    }

    /** See {@link Prospects}. */
    long prospects(int side, int cell) {
        return sides[side].prospects[cell];
    }

    /** How much both sides have at stake in a cell; 0 if no line can pass through it any more. */
    int weight(int cell) {
        return Prospects.weight(prospects(0, cell)) + Prospects.weight(prospects(1, cell));
    }

    /** The sum over a side's open windows: see {@link #LINE_POTENTIAL}. */
    long potential(int side) {
        return sides[side].potential;
    }

    WindowSet missingOne(int side) {
        return sides[side].missingOne;
    }

    WindowSet missingTwo(int side) {
        return sides[side].missingTwo;
    }

    boolean isOpenToEither(int window) {
        return sides[0].marks[window] == 0 || sides[1].marks[window] == 0;
    }

    int firstFreeCell(int window) {
        return windows.cell(window, Integer.numberOfTrailingZeros(freeOffsets(window)));
    }

    int lastFreeCell(int window) {
        return windows.cell(window, Integer.SIZE - 1 - Integer.numberOfLeadingZeros(freeOffsets(window)));
    }

    private int freeOffsets(int window) {
        return ~(sides[0].marks[window] | sides[1].marks[window]) & ((1 << windows.length()) - 1);
    }

    /** One side's marks, and the sums over its open windows. */
    private final class Holdings {
        /** For each window, a bit at each offset that holds this side's mark. */
        final int[] marks = new int[windows.limit()];

        /** For each window, how many of this side's marks would make a line in it too long. */
        final int[] flanks = new int[windows.limit()];

        final long[] prospects = new long[taken.length];
        final WindowSet missingOne = new WindowSet(windows.limit());
        final WindowSet missingTwo = new WindowSet(windows.limit());
        long potential;

        void change(int window, int missed, int missing) {
            long[] byMissing = prospectsByMissing[Windows.direction(window)];
            long gain = byMissing[missing] - byMissing[missed];
            int stride = windows.stride(window);
            int cell = windows.cell(window, 0);
            for (int left = windows.length(); left > 0; left--, cell += stride) {
                prospects[cell] += gain;
            }
            potential += potentialByMissing[missing] - potentialByMissing[missed];
            if (missed == 1 || missed == 2) {
                (missed == 1 ? missingOne : missingTwo).remove(window);
            }
            if (missing == 1 || missing == 2) {
                (missing == 1 ? missingOne : missingTwo).add(window);
            }
        }
    }
}
