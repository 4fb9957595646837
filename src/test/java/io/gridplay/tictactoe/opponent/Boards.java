package io.gridplay.tictactoe.opponent;

import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Boards for tests and benchmarks. */
final class Boards {
    private Boards() {}

    static Board of(int winLength, String... rows) {
        return Board.fromRows(List.of(rows), winLength);
    }

    /** Adds marks of random sides on random cells, without making a line, until about so many cells are free. */
    static Board scatter(Board empty, int free, RandomGenerator random) {
        Board board = empty;
        int left = empty.size();
        for (int tries = 0; left > free && tries < 20 * empty.size(); tries++) {
            int cell = random.nextInt(board.size());
            Side side = random.nextBoolean() ? Side.X : Side.O;
            if (board.at(cell) == null && !wins(board, cell, side)) {
                board = board.with(cell, side);
                left--;
            }
        }
        return board;
    }

    static boolean wins(Board board, int cell, Side side) {
        return !board.with(cell, side).lineThrough(cell).isEmpty();
    }

    static int[] freeCells(Board board) {
        return IntStream.range(0, board.size())
                .filter(cell -> board.at(cell) == null)
                .toArray();
    }

    static String text(Board board) {
        char[] marks = new char[board.size()];
        Arrays.fill(marks, '.');
        for (int cell = 0; cell < marks.length; cell++) {
            Side mark = board.at(cell);
            if (mark != null) {
                marks[cell] = mark.name().charAt(0);
            }
        }
        return board.rows() + "," + board.cols() + "," + board.winLength() + (board.exact() ? " exact " : " ")
                + new String(marks);
    }
}
