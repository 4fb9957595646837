package io.gridplay.tictactoe.opponent;

import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The board that a search plays on and takes back. It keeps each free cell's {@link Pattern} for both sides, and sums
 * over them; a move updates only the cells within its reach. A side is 0 or 1. No search completes a line: it stops when
 * one could be.
 */
final class Position {
    /** In place of a cell. */
    static final int NONE = -1;

    private static final int MAX_SIDE = 25;
    private static final long[] MARK_KEYS =
            new SplittableRandom(1).longs(2 * MAX_SIDE * MAX_SIDE).toArray();
    private static final long TURN_KEY = new SplittableRandom(2).nextLong();

    private static final int PATTERN = Pattern.COUNT - 1;
    private static final int BOTH_SHAPES = 0xF000F;

    /** For each pattern its tally and, beside it so that they load together, its worth. */
    private static final long[] SUMMANDS = summands();

    final Lines lines;
    final Shapes shapes;

    private final Board root;
    private final boolean[] taken;

    /** By a cell's index along a line, the places within its reach. */
    private final long[] reaches = new long[MAX_SIDE];

    /** One for each move since the root, so that taking a move back restores nothing. */
    private Frame[] frames = new Frame[0];

    private Frame now;
    private int ply;
    private int turn;
    private int freeCount;

    private static final class Frame {
        /** Side 0's pattern, and above it side 1's; 0 in a taken cell. */
        final int[] patterns;

        long tally0;
        long tally1;
        long worth0;
        long worth1;
        long key;
        int lastMove = NONE;

        Frame(int size) {
            patterns = new int[size];
        }
    }

    Position(Board board, Side toMove) {
        root = board;
        lines = new Lines(board.rows(), board.cols());
        taken = new boolean[board.size()];
        for (int cell = 0; cell < board.size(); cell++) {
            Side mark = board.at(cell);
            if (mark == null) {
                freeCount++;
            } else {
                taken[cell] = true;
                lines.toggle(cell, mark.ordinal());
            }
        }
        turn = toMove.ordinal();
        shapes = new Shapes(board.winLength(), board.exact(), freeCount);
        int reach = shapes.reach();
        Arrays.setAll(
                reaches, at -> Lines.run(Math.min(MAX_SIDE, at + reach + 1)) & ~Lines.run(Math.max(0, at - reach)));
        now = frame(0);
        for (int cell : freeCells()) {
            describe(cell);
        }
    }

    private static long[] summands() {
        long[] summands = new long[2 * Pattern.COUNT];
        for (int pattern = 0; pattern < Pattern.COUNT; pattern++) {
            summands[2 * pattern] = Pattern.tally(pattern);
            summands[2 * pattern + 1] = Evaluation.worth(pattern);
        }
        return summands;
    }

    private void describe(int cell) {
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            now.patterns[cell] |= shapes.ofBothSides(lines.around(cell, direction)) << (Shapes.BITS * direction);
        }
        now.tally0 += SUMMANDS[2 * pattern(0, cell)];
        now.worth0 += SUMMANDS[2 * pattern(0, cell) + 1];
        now.tally1 += SUMMANDS[2 * pattern(1, cell)];
        now.worth1 += SUMMANDS[2 * pattern(1, cell) + 1];
    }

    private Frame frame(int index) {
        if (index == frames.length) {
            Frame[] known = frames;
            frames = new Frame[index + 8];
            Arrays.setAll(frames, i -> i < index ? known[i] : new Frame(taken.length));
        }
        return frames[index];
    }

    void play(int cell) {
        Frame next = frame(++ply);
        int[] patterns = next.patterns;
        System.arraycopy(now.patterns, 0, patterns, 0, patterns.length);
        int own = patterns[cell];
        patterns[cell] = 0;
        long tally0 = now.tally0 - SUMMANDS[2 * (own & PATTERN)];
        long worth0 = now.worth0 - SUMMANDS[2 * (own & PATTERN) + 1];
        long tally1 = now.tally1 - SUMMANDS[2 * (own >>> Character.SIZE)];
        long worth1 = now.worth1 - SUMMANDS[2 * (own >>> Character.SIZE) + 1];
        lines.toggle(cell, turn);
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            long line = lines.through(cell, direction);
            int stride = lines.stride(direction);
            int index = lines.place(cell, direction) >> 1;
            int origin = cell - index * stride;
            int shift = Shapes.BITS * direction;
            for (long rest = Lines.free(line) & reaches[index]; rest != 0; rest &= rest - 1) {
                int place = Long.numberOfTrailingZeros(rest);
                int other = origin + (place >> 1) * stride;
                int before = patterns[other];
                int after = (before & ~(BOTH_SHAPES << shift))
                        | (shapes.ofBothSides(Long.rotateRight(line, place)) << shift);
                patterns[other] = after;
                tally0 += SUMMANDS[2 * (after & PATTERN)] - SUMMANDS[2 * (before & PATTERN)];
                worth0 += SUMMANDS[2 * (after & PATTERN) + 1] - SUMMANDS[2 * (before & PATTERN) + 1];
                tally1 += SUMMANDS[2 * (after >>> Character.SIZE)] - SUMMANDS[2 * (before >>> Character.SIZE)];
                worth1 += SUMMANDS[2 * (after >>> Character.SIZE) + 1] - SUMMANDS[2 * (before >>> Character.SIZE) + 1];
            }
        }
        next.tally0 = tally0;
        next.tally1 = tally1;
        next.worth0 = worth0;
        next.worth1 = worth1;
        next.key = now.key ^ MARK_KEYS[2 * cell + turn];
        next.lastMove = cell;
        now = next;
        taken[cell] = true;
        freeCount--;
        turn ^= 1;
    }

    void undo() {
        turn ^= 1;
        freeCount++;
        taken[now.lastMove] = false;
        lines.toggle(now.lastMove, turn);
        now = frames[--ply];
    }

    /** Hands the turn over, to see what the other side threatens. A second pass takes it back. */
    void pass() {
        turn ^= 1;
    }

    /** The steps that it takes to play a move and take it back, roughly. */
    int moveCost() {
        return 60 + size() / 4 + 7 * Math.min(8 * shapes.reach(), 3 * Math.min(root.rows(), root.cols()));
    }

    /** The board before any move of a search. */
    Board root() {
        return root;
    }

    int turn() {
        return turn;
    }

    /** How many moves have been played since the root. */
    int ply() {
        return ply;
    }

    /** The last move, or one so many before it; {@code NONE} if that was before the root. */
    int lastMove(int back) {
        return back < ply ? frames[ply - back].lastMove : NONE;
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

    /** The Zobrist hash of the turn and of the marks since the root. */
    long key() {
        return turn == 0 ? now.key : now.key ^ TURN_KEY;
    }

    long keyAfter(int cell) {
        return key() ^ TURN_KEY ^ MARK_KEYS[2 * cell + turn];
    }

    int pattern(int side, int cell) {
        return (now.patterns[cell] >>> (Character.SIZE * side)) & PATTERN;
    }

    /** How many cells are a kind of threat for a side: see {@link Pattern}. */
    int count(int side, int kind) {
        return Pattern.count(side == 0 ? now.tally0 : now.tally1, kind);
    }

    /** The sum of {@link Evaluation#worth} over a side's patterns. */
    long worth(int side) {
        return side == 0 ? now.worth0 : now.worth1;
    }

    /** Adds the free cells that share a window with a cell. */
    void addNeighbours(int cell, Cells found) {
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            long near = Lines.free(lines.through(cell, direction)) & reaches[lines.place(cell, direction) >> 1];
            lines.addCells(cell, direction, near, found);
        }
    }
}
