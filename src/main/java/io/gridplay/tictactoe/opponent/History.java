package io.gridplay.tictactoe.opponent;

import static io.gridplay.tictactoe.opponent.Position.NONE;

import java.util.Arrays;

/** Which moves have done well elsewhere in one search. It corrects {@link Policy}, in the same unit. */
final class History {
    static final int COUNTER_MOVE_MERIT = 700;

    private static final int MAX = 2800;

    private final Position position;

    /** By side and cell. */
    private final int[][] merits;

    /** By side and the other side's last move, plus one: the move that last refuted it. */
    private final int[][] counterMoves;

    History(Position position) {
        this.position = position;
        merits = new int[2][position.size()];
        counterMoves = new int[2][position.size() + 1];
        Arrays.fill(counterMoves[0], NONE);
        Arrays.fill(counterMoves[1], NONE);
    }

    /** Of the side to move, by cell. */
    int[] merits() {
        return merits[position.turn()];
    }

    int counterMove() {
        return counterMoves[position.turn()][position.lastMove(0) + 1];
    }

    /** Of the moves from {@code start} on, the last was good enough to end the search, and the others were not. */
    void noteCutoff(Cells tried, int start, float depth) {
        int last = tried.size() - 1;
        int change = (int) Math.min(MAX / 2f, 55 * depth);
        counterMoves[position.turn()][position.lastMove(0) + 1] = tried.get(last);
        for (int index = start; index <= last; index++) {
            adjust(tried.get(index), index == last ? change : -change);
        }
    }

    /** The nearer a merit is to its limit, the less it moves that way. */
    private void adjust(int cell, int change) {
        int[] own = merits();
        own[cell] += change - own[cell] * Math.abs(change) / MAX;
    }
}
