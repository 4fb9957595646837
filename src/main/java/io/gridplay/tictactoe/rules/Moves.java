package io.gridplay.tictactoe.rules;

import java.util.Arrays;
import java.util.List;

/** The moves of a game in order, and the board that they make. Immutable. */
final class Moves {
    private final int[] cells;
    private final int most;
    private final Board board;
    private final List<Integer> line;

    Moves(Settings settings, int[] cells, int most) {
        this.cells = cells;
        this.most = Math.max(most, cells.length);
        Side[] marks = new Side[settings.rows() * settings.cols()];
        for (int i = 0; i < cells.length; i++) {
            marks[cells[i]] = settings.sideOfMove(i);
        }
        board = new Board(settings.rows(), settings.cols(), settings.winLength(), marks).withExact(settings.exact());
        line = cells.length == 0 ? List.of() : board.lineThrough(cells[cells.length - 1]);
    }

    Moves plus(int cell, Settings settings) {
        int[] longer = Arrays.copyOf(cells, cells.length + 1);
        longer[cells.length] = cell;
        return new Moves(settings, longer, most);
    }

    /** Those that were made before the move on a cell. */
    Moves before(int cell, Settings settings) {
        return new Moves(
                settings, Arrays.stream(cells).takeWhile(made -> made != cell).toArray(), most);
    }

    int count() {
        return cells.length;
    }

    int cell(int position) {
        return cells[position];
    }

    /** The most marks that the board has held, which no undo lowers. */
    int most() {
        return most;
    }

    Board board() {
        return board;
    }

    List<Integer> line() {
        return line;
    }
}
