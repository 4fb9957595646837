package io.gridplay.tictactoe.opponent;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import java.util.List;
import java.util.random.RandomGenerator;

/** The first moves of games for matches and self-play, X's first. */
final class Openings {
    private static final int SIDE = 7;
    private static final long JUDGING_STEPS = 2_000_000;

    private Openings() {}

    /** Four to seven marks, fewer than it takes to make a line, in a random part of the board. */
    static List<Integer> random(Board empty, RandomGenerator random) {
        int rows = Math.min(SIDE, empty.rows());
        int cols = Math.min(SIDE, empty.cols());
        int corner = random.nextInt(empty.rows() - rows + 1) * empty.cols() + random.nextInt(empty.cols() - cols + 1);
        return random.ints(0, rows * cols)
                .distinct()
                .limit(Math.min(random.nextInt(4, 8), 2 * empty.winLength() - 4))
                .mapToObj(place -> corner + place / cols * empty.cols() + place % cols)
                .toList();
    }

    /** Most random openings are won by one colour whoever plays it. This one is not, by a short search of our own. */
    static List<Integer> even(Board empty, RandomGenerator random) {
        while (true) {
            List<Integer> opening = random(empty, random);
            Workspace workspace = new Workspace(board(empty, opening), toMove(opening.size()), 12);
            if (isEven(workspace, JUDGING_STEPS / 20, 2 * Evaluation.UNIT)
                    && isEven(workspace, JUDGING_STEPS, Evaluation.UNIT)) {
                return opening;
            }
        }
    }

    private static boolean isEven(Workspace workspace, long steps, int margin) {
        Search search = new Search(workspace, new Budget(steps, TimeLimit.NEVER));
        return Math.abs(search.judge().score()) < margin;
    }

    static Side toMove(int movesMade) {
        return movesMade % 2 == 0 ? Side.X : Side.O;
    }

    static Board board(Board empty, List<Integer> moves) {
        Board board = empty;
        for (int index = 0; index < moves.size(); index++) {
            board = board.with(moves.get(index), toMove(index));
        }
        return board;
    }
}
