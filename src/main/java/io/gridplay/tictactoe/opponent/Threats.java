package io.gridplay.tictactoe.opponent;

import static io.gridplay.tictactoe.opponent.Position.NONE;

import java.util.Arrays;

/**
 * The exact short tactics of a position, for any line length.
 *
 * <p>A <i>winning cell</i> completes a line. A <i>check</i> is a move that makes a winning cell (gomoku's four), and a
 * <i>fork</i> one that makes two, which cannot both be blocked. So a side that faces a winning cell has one move, and a
 * side that faces a fork can only spoil it or give check.
 */
final class Threats {
    private final Position position;
    private final Cells scratch = new Cells();
    private final int[] spoilers = new int[3];

    Threats(Position position) {
        this.position = position;
    }

    boolean hasWinningCell(int side) {
        return position.count(side, Pattern.WIN) > 0;
    }

    boolean hasTwoWinningCells(int side) {
        return position.count(side, Pattern.WIN) > 1;
    }

    boolean hasFork(int side) {
        return position.count(side, Pattern.FORK) > 0;
    }

    int[] winningCells(int side) {
        return Arrays.stream(position.freeCells())
                .filter(cell -> Pattern.wins(position.pattern(side, cell)))
                .toArray();
    }

    /** One of the winning cells of a side that has some. */
    int winningCell(int side) {
        // It tends to be near the last move.
        int start = Math.max(0, position.lastMove(0));
        for (int distance = 0; ; distance++) {
            if (start + distance < position.size() && Pattern.wins(position.pattern(side, start + distance))) {
                return start + distance;
            }
            if (start >= distance && Pattern.wins(position.pattern(side, start - distance))) {
                return start - distance;
            }
        }
    }

    /** The first fork of a side from this cell on, which must exist. */
    int fork(int side, int from) {
        int cell = from;
        while (!Pattern.forks(position.pattern(side, cell))) {
            cell++;
        }
        return cell;
    }

    /**
     * If the side to move faces a winning cell or a fork, adds the only moves that do not lose to it.
     *
     * @return whether it does
     */
    boolean addForcedMoves(Cells moves) {
        int other = position.turn() ^ 1;
        if (hasWinningCell(other)) {
            moves.add(winningCell(other));
            return true;
        }
        if (!hasFork(other)) {
            return false;
        }
        addSpoilers(other, moves);
        addChecks(position.turn(), moves);
        return true;
    }

    void addChecks(int side, Cells moves) {
        for (int cell = 0, left = position.count(side, Pattern.CHECK); left > 0; cell++) {
            if (Pattern.fours(position.pattern(side, cell)) != 0) {
                moves.add(cell);
                left--;
            }
        }
    }

    /** Adds the cells that spoil all of a side's forks. One is spoilt in its own cell, or in one of just two partners. */
    void addSpoilers(int side, Cells moves) {
        int fork = NONE;
        for (int left = position.count(side, Pattern.FORK); left > 0; left--) {
            boolean first = fork == NONE;
            fork = fork(side, fork + 1);
            addPartners(side, fork, scratch.clear());
            int one = scratch.size() == 2 ? scratch.get(0) : NONE;
            int two = scratch.size() == 2 ? scratch.get(1) : NONE;
            for (int index = 0; index < spoilers.length; index++) {
                int cell = spoilers[index];
                if (first) {
                    spoilers[index] = index == 0 ? fork : index == 1 ? one : two;
                } else if (cell != fork && cell != one && cell != two) {
                    spoilers[index] = NONE;
                }
            }
        }
        for (int cell : spoilers) {
            if (cell != NONE) {
                moves.add(cell);
            }
        }
    }

    /** Adds the winning cells that a check would make. */
    void addPartners(int side, int check, Cells found) {
        Lines lines = position.lines;
        for (int fours = Pattern.fours(position.pattern(side, check)); fours != 0; fours &= fours - 1) {
            int direction = Integer.numberOfTrailingZeros(fours) / Shapes.BITS;
            long partners = position.shapes.partners(lines.around(check, direction), side, 2);
            lines.addCells(check, direction, Long.rotateLeft(partners, lines.place(check, direction)), found);
        }
    }
}
