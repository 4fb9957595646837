package io.gridplay.tictactoe.opponent;

import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** The reference: every move to the end of the game, on the rules alone. It shares no code with the engine. */
final class Minimax {
    private static final int WIN_AT_ONCE = 100;

    private final Map<String, Integer> known = new HashMap<>();

    record Turn(Board board, Side side) {
        @Override
        public String toString() {
            return Boards.text(board) + " " + side;
        }
    }

    /** Above 0 for a win, and the higher the sooner; below 0 for a loss. */
    int value(Board board, Side side) {
        String key = new Turn(board, side).toString();
        Integer value = known.get(key);
        if (value == null) {
            value = Arrays.stream(Boards.freeCells(board))
                    .map(cell -> value(board, side, cell))
                    .max()
                    .orElse(0);
            known.put(key, value);
        }
        return value;
    }

    int value(Board board, Side side, int cell) {
        if (Boards.wins(board, cell, side)) {
            return WIN_AT_ONCE;
        }
        int reply = value(board.with(cell, side), side.other());
        return Integer.signum(reply) - reply;
    }

    static Outcome outcome(int value) {
        if (value == 0) {
            return Outcome.DRAW;
        }
        return value > 0 ? Outcome.WIN : Outcome.LOSS;
    }

    /** Any arrangement on a board of up to 6×6, under either rule, with few enough free cells to try every move. */
    static Turn randomTurn(RandomGenerator random) {
        while (true) {
            int rows = random.nextInt(3, 7);
            int cols = random.nextInt(3, 7);
            Board empty = Board.empty(rows, cols, random.nextInt(3, Math.min(5, Math.max(rows, cols)) + 1))
                    .withExact(random.nextBoolean());
            Board board = Boards.scatter(empty, random.nextInt(1, 10), random);
            if (Boards.freeCells(board).length < 10) {
                return new Turn(board, random.nextBoolean() ? Side.X : Side.O);
            }
        }
    }

    /** Every unfinished position of a 3×3 game that X begins. */
    static List<Turn> classicPositions() {
        Map<String, Turn> found = new LinkedHashMap<>();
        collect(new Turn(Board.empty(3, 3, 3), Side.X), found);
        return List.copyOf(found.values());
    }

    private static void collect(Turn turn, Map<String, Turn> found) {
        int[] free = Boards.freeCells(turn.board());
        if (free.length > 0 && found.putIfAbsent(turn.toString(), turn) == null) {
            for (int cell : free) {
                if (!Boards.wins(turn.board(), cell, turn.side())) {
                    collect(
                            new Turn(
                                    turn.board().with(cell, turn.side()),
                                    turn.side().other()),
                            found);
                }
            }
        }
    }
}
