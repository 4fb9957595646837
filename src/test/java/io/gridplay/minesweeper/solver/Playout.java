package io.gridplay.minesweeper.solver;

import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.FirstClick;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Plays one board to the end by the solver's advice, and takes the luck of its guesses out of the result.
 *
 * <p>A guess with risk p is charged p when it survives and refunded 1 − p when it does not, both times a rough chance of
 * winning from there. That sums to nothing on average, however rough the chance, so the mean stays the win rate while
 * the variance falls: a control variate.
 */
final class Playout {
    record Result(boolean won, double withoutLuck) {}

    /** The positions that needed a guess, in the order they were met. */
    final List<Game> guesses = new ArrayList<>();

    private final Weights weights;

    /** Rival guesses on one board often lead to the same position. */
    private final Map<ByteBuffer, Result> results = new HashMap<>();

    Playout(Weights weights) {
        this.weights = weights;
    }

    static double roughChanceOfWinning(Game game) {
        return 0.42 + 0.4 * game.progress();
    }

    Result finish(Game game) {
        while (!game.isWon()) {
            Result known = results.get(ByteBuffer.wrap(game.shown));
            if (known != null) {
                return known;
            }
            Analysis analysis = Solver.analyze(game.position(), FirstClick.SAFE, weights, TimeLimit.NEVER)
                    .orElseThrow();
            if (analysis.safeCells().length == 0) {
                guesses.add(game);
                Result result = afterGuess(game, analysis.best(), analysis.probabilities());
                results.put(ByteBuffer.wrap(game.shown), result);
                return result;
            }
            for (int cell : analysis.safeCells()) {
                game.reveal(cell);
            }
        }
        return new Result(true, 1);
    }

    /** Leaves the game as it is. Without exact risks, the luck stays in. */
    Result afterGuess(Game game, int cell, double[] risks) {
        double stake = risks == null ? 0 : roughChanceOfWinning(game);
        double charge = risks == null ? 0 : stake * risks[cell];
        if (game.mines.get(cell)) {
            return new Result(false, stake - charge);
        }
        Game next = game.copy();
        next.reveal(cell);
        Result rest = finish(next);
        return new Result(rest.won, rest.withoutLuck - charge);
    }
}
