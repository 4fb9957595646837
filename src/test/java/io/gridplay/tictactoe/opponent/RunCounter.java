package io.gridplay.tictactoe.opponent;

import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A stand-in for a casual player, to measure the levels by. It never looks ahead: it scores each free cell by the runs
 * that a mark there makes and blocks, and by their open ends.
 */
final class RunCounter implements Match.Player {
    private static final double ATTACK = 1.5;
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    private final RandomGenerator random;

    RunCounter(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public int move(Board board, Side side, List<Integer> moves) {
        int best = -1;
        double bestScore = -1;
        for (int cell : Boards.freeCells(board)) {
            double score = ATTACK * runs(board, cell, side) + runs(board, cell, side.other()) + random.nextDouble(0.01);
            if (score > bestScore) {
                bestScore = score;
                best = cell;
            }
        }
        return best;
    }

    /** Each mark makes a run worth ten times as much, and so does a second open end. */
    private static double runs(Board board, int cell, Side side) {
        double sum = 0;
        for (int[] direction : DIRECTIONS) {
            int length = 1;
            int openEnds = 0;
            for (int sign = -1; sign <= 1; sign += 2) {
                int row = cell / board.cols() + sign * direction[0];
                int col = cell % board.cols() + sign * direction[1];
                for (; holds(board, row, col, side); row += sign * direction[0], col += sign * direction[1]) {
                    length++;
                }
                openEnds += holds(board, row, col, null) ? 1 : 0;
            }
            if (length >= board.winLength()) {
                sum += Math.pow(10, board.winLength() + 1);
            } else if (openEnds > 0) {
                sum += Math.pow(10, length + openEnds - 2);
            }
        }
        return sum;
    }

    private static boolean holds(Board board, int row, int col, Side mark) {
        return row >= 0
                && row < board.rows()
                && col >= 0
                && col < board.cols()
                && board.at(row * board.cols() + col) == mark;
    }
}
