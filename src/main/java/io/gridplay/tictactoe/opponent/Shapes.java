package io.gridplay.tictactoe.opponent;

import java.util.Arrays;

/**
 * What a mark in a free cell would make of one line through it, for any line length.
 *
 * <p>A <i>window</i> is a run of cells as long as a winning line. It is open to a side if it holds none of the other
 * side's marks and, where the line must be exact, has none of its own at either end. A <i>shape</i>, from 0 to 15, says
 * how few marks the open windows through the cell still miss, and how many of them miss so few. Shapes are named as in
 * gomoku, where a cell in a window that misses three marks makes a three.
 *
 * <p>Lines come as in {@link Lines}, rotated so that the cell in question is in the lowest bits.
 */
final class Shapes {
    static final int COUNT = 16;
    static final int BITS = 4;

    /** No window is open, or all miss more than five marks. */
    static final int NONE = 0;

    // The weakest shape of each kind; those up to the next kind have more windows.
    static final int ONE = 1;
    static final int TWO = 4;
    static final int THREE = 8;
    static final int OPEN_THREE = 10;
    static final int FOUR = 12;

    /** A four that leaves a three in the same line once it is blocked. */
    static final int FOUR_AND_MORE = 13;

    static final int OPEN_FOUR = 14;
    static final int FIVE = 15;

    private static final int MAX_CACHE_BITS = 14;

    private final int length;
    private final boolean exact;
    private final long firstWindow;
    private final long inReach;
    private final int hashShift;
    private final long[] cachedLines;
    private final int[] cachedShapes;
    private final int[] windowsMissing;

    Shapes(int length, boolean exact, int freeCells) {
        this.length = length;
        this.exact = exact;
        windowsMissing = new int[Math.max(5, length) + 1];
        firstWindow = Lines.run(length);
        long ahead = 3 * Lines.run(reach() + 1);
        inReach = ahead | Long.rotateRight(ahead, 2 * reach());
        int cacheBits = Math.min(MAX_CACHE_BITS, 3 + freeCells / 2);
        hashShift = Long.SIZE - cacheBits;
        cachedLines = new long[1 << cacheBits];
        cachedShapes = new int[1 << cacheBits];
    }

    /** How far along a line a mark can change a shape. */
    int reach() {
        return exact ? length : length - 1;
    }

    /** Side 0's shape, and 16 bits above it side 1's. */
    int ofBothSides(long line) {
        long near = line & inReach;
        int slot = (int) ((near * 0x9E3779B97F4A7C15L) >>> hashShift);
        if (cachedLines[slot] != near) {
            cachedLines[slot] = near;
            cachedShapes[slot] = shape(near, 0) | shape(near, 1) << Character.SIZE;
        }
        return cachedShapes[slot];
    }

    private int shape(long line, int side) {
        Arrays.fill(windowsMissing, 0);
        for (int back = 0; back < length; back++) {
            windowsMissing[Long.bitCount(missingCells(line, side, Long.rotateRight(firstWindow, 2 * back)))]++;
        }
        int threes = windowsMissing[3];
        int twos = windowsMissing[4];
        int ones = windowsMissing[5];
        if (windowsMissing[1] > 0) {
            return FIVE;
        }
        if (windowsMissing[2] > 0) {
            return four(line, side);
        }
        if (threes > 1) {
            return threes > 2 ? OPEN_THREE + 1 : OPEN_THREE;
        }
        if (threes == 1) {
            return twos > 1 ? THREE + 1 : THREE;
        }
        if (twos > 0) {
            return TWO + Math.min(twos, 4) - 1;
        }
        return ones > 0 ? ONE + (Math.min(ones, 5) - 1) / 2 : NONE;
    }

    private int four(long line, int side) {
        long partners = partners(line, side, 2);
        if (Long.bitCount(partners) > 1) {
            return OPEN_FOUR;
        }
        long blocked = line & ~(partners << side);
        return partners(blocked, side, 3) != 0 ? FOUR_AND_MORE : FOUR;
    }

    /** The other free cells of the open windows through the cell that miss so many marks. */
    long partners(long line, int side, int missing) {
        long partners = 0;
        for (int back = 0; back < length; back++) {
            long cells = missingCells(line, side, Long.rotateRight(firstWindow, 2 * back));
            partners |= Long.bitCount(cells) == missing ? cells : 0;
        }
        return partners & ~1L;
    }

    /** The free cells of a window that is open to a side; none if it is closed. */
    long missingCells(long line, int side, long window) {
        long usable = line >>> side;
        long free = Lines.free(line);
        long ends = (Long.rotateLeft(window, 2) | Long.rotateRight(window, 2)) & ~window;
        boolean tooLong = exact && (usable & ~free & ends) != 0;
        return ((usable & window) != window || tooLong) ? 0 : free & window;
    }
}
