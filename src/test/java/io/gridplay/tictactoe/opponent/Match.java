package io.gridplay.tictactoe.opponent;

import io.gridplay.testing.Mean;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import java.util.ArrayList;
import java.util.List;

/** Games between two players, in pairs that share an opening and swap the colours. Results are the first player's. */
final class Match {
    @FunctionalInterface
    interface Player {
        /** The moves so far are in order, X's first. */
        int move(Board board, Side side, List<Integer> moves);
    }

    private final Board empty;
    private final Player first;
    private final Player second;
    private final int[] games = new int[Outcome.values().length];

    /** By the half points that they brought, from 0 to 4. */
    private final int[] pairs = new int[5];

    /** The two games of a pair are not independent, so a pair is one sample. */
    private final Mean score = new Mean();

    Match(Board empty, Player first, Player second) {
        this.empty = empty;
        this.first = first;
        this.second = second;
    }

    Match playPair(List<Integer> opening) {
        int halfPoints = 0;
        for (Side side : Side.values()) {
            Outcome outcome = play(opening, side);
            games[outcome.ordinal()]++;
            halfPoints += outcome == Outcome.WIN ? 2 : outcome == Outcome.DRAW ? 1 : 0;
        }
        pairs[halfPoints]++;
        score.add(halfPoints / 4.0);
        return this;
    }

    Outcome play(List<Integer> opening, Side firstSide) {
        List<Integer> moves = new ArrayList<>();
        Board board = empty;
        for (Side side = Side.X; moves.size() < board.size(); side = side.other()) {
            Player player = side == firstSide ? first : second;
            int cell = moves.size() < opening.size() ? opening.get(moves.size()) : player.move(board, side, moves);
            if (board.at(cell) != null) {
                throw new IllegalStateException(side + " took the occupied cell " + cell + " after " + moves);
            }
            if (Boards.wins(board, cell, side)) {
                return side == firstSide ? Outcome.WIN : Outcome.LOSS;
            }
            board = board.with(cell, side);
            moves.add(cell);
        }
        return Outcome.DRAW;
    }

    /** The share of the points, with a draw as half a win. */
    Mean score() {
        return score;
    }

    /** The sequential test of "gains so many Elo" against "gains none": beyond ±2.94, either errs once in twenty. */
    double logLikelihoodRatio(double elo) {
        double expected = 1 / (1 + Math.pow(10, -elo / 400));
        return score.count() * (expected - 0.5) * (2 * score.value() - 0.5 - expected) / (2 * score.variance());
    }

    @Override
    public String toString() {
        return "won %d, drew %d, lost %d: %s; pairs with 2, 1½, 1, ½ and 0 points: %d, %d, %d, %d, %d"
                .formatted(
                        games[Outcome.WIN.ordinal()],
                        games[Outcome.DRAW.ordinal()],
                        games[Outcome.LOSS.ordinal()],
                        score.asPercent(),
                        pairs[4],
                        pairs[3],
                        pairs[2],
                        pairs[1],
                        pairs[0]);
    }
}
