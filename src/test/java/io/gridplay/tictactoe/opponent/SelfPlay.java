package io.gridplay.tictactoe.opponent;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.rules.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Gomoku games of the search against itself, for {@link WeightFit} to learn from. */
final class SelfPlay {
    static final Board EMPTY = Board.empty(15, 15, 5);

    private static final int MAX_MOVES = 90;

    /** A search meets bad moves too, so the games must have some. */
    private static final double STRAY_MOVES = 0.06;

    /** @param best the search's choice, or {@code NONE} in the opening and in check */
    record Move(int played, int best, int score) {
        @Override
        public String toString() {
            return played + ":" + best + ":" + score;
        }
    }

    private SelfPlay() {}

    static String format(List<Move> game) {
        return game.stream().map(Move::toString).collect(Collectors.joining(" "));
    }

    static List<Move> parse(String line) {
        return Arrays.stream(line.split(" "))
                .map(move -> Arrays.stream(move.split(":"))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .map(parts -> new Move(parts[0], parts[1], parts[2]))
                .toList();
    }

    /** Ends once the side to move has a fork. */
    static List<Move> game(long stepsPerMove, RandomGenerator random) {
        List<Integer> opening = Openings.even(EMPTY, random);
        Workspace workspace = new Workspace(EMPTY, Openings.toMove(0), 15);
        Position position = workspace.position;
        Threats threats = workspace.threats;
        List<Move> moves = new ArrayList<>();
        while (moves.size() < MAX_MOVES && !threats.hasWinningCell(position.turn())) {
            Move move;
            if (moves.size() < opening.size()) {
                move = new Move(opening.get(moves.size()), Position.NONE, 0);
            } else if (threats.hasWinningCell(position.turn() ^ 1)) {
                move = new Move(threats.winningCell(position.turn() ^ 1), Position.NONE, 0);
            } else if (threats.hasFork(position.turn())) {
                break;
            } else {
                Search search = new Search(workspace, new Budget(stepsPerMove, TimeLimit.NEVER));
                Search.Result result = search.judge();
                boolean strays = random.nextDouble() < STRAY_MOVES && !threats.hasFork(position.turn() ^ 1);
                move = new Move(
                        strays ? workspace.policy.sample(1.5, random) : result.move(), result.move(), result.score());
            }
            moves.add(move);
            position.play(move.played());
        }
        return moves;
    }
}
