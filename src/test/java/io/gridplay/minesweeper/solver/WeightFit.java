package io.gridplay.minesweeper.solver;

import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.FirstClick;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;

/**
 * Refits {@link Weights}. At each close call of an expert game, every rival guess is played out on the same board. One
 * Gauss–Newton step then makes the differences between their scores, two guesses deep, predict the differences between
 * their results. The present weights are the prior, so a short run moves them little.
 */
final class WeightFit {
    private static final RecordComponent[] NAMES = Weights.class.getRecordComponents();
    private static final int COUNT = NAMES.length;

    /** How far each weight is believed to be off, as a standard deviation. */
    private static final double[] SPREADS =
            toArray(new Weights(0.015, 0.15, 0.1, 0.1, 0.1, 0.08, 0.015, 0.01, 0.015, 0.01, 0.2, 0.25, 0.015));

    /** The step of the numerical derivative, in spreads. */
    private static final double NUDGE = 0.05;

    private final Weights[] nudged = new Weights[COUNT];

    /** The normal equations, in spreads; the last column is their right-hand side. */
    private final double[][] equations = new double[COUNT][COUNT + 1];

    private double squaredErrors;
    private long comparisons;

    WeightFit() {
        for (int i = 0; i < COUNT; i++) {
            double[] values = toArray(Weights.FITTED);
            values[i] += NUDGE * SPREADS[i];
            nudged[i] = toWeights(values);
        }
    }

    void learnFrom(Game game) {
        Playout playout = new Playout(Weights.FITTED);
        playout.finish(game);
        for (Game stuck : List.copyOf(playout.guesses)) {
            compareRivals(stuck, playout);
        }
    }

    private void compareRivals(Game game, Playout playout) {
        Position position = game.position();
        Census counted = Census.of(new Knowledge(position), new Sweep(position.grid), ample());
        double[] risks = counted.risks();
        Census census = Guess.withoutCertainMines(counted, risks, TimeLimit.NEVER);
        if (Guess.isSmall(census.known.unknownSpots(), census.layouts())) {
            return;
        }
        Lookahead lookahead = lookahead(census, risks, Weights.FITTED);
        int[] rivals = lookahead.closeCalls(ample());
        if (rivals.length < 2) {
            return;
        }
        Analysis analysis = Game.analyze(position, FirstClick.SAFE);
        if (Arrays.stream(rivals).noneMatch(spot -> position.grid.cell(spot) == analysis.best())) {
            return;
        }
        double scale = Playout.roughChanceOfWinning(game);
        double[] scores = scores(lookahead, rivals);
        double[][] rows = new double[rivals.length][COUNT + 1];
        for (int i = 0; i < COUNT; i++) {
            double[] moved = scores(lookahead(census, risks, nudged[i]), rivals);
            for (int rival = 0; rival < rivals.length; rival++) {
                rows[rival][i] = scale * (moved[rival] - scores[rival]) / NUDGE;
            }
        }
        for (int rival = 0; rival < rivals.length; rival++) {
            Playout.Result result =
                    playout.afterGuess(game, position.grid.cell(rivals[rival]), analysis.probabilities());
            rows[rival][COUNT] = result.withoutLuck() - scale * scores[rival];
        }
        addDifferences(rows);
    }

    private static Budget ample() {
        return new Budget(Long.MAX_VALUE, TimeLimit.NEVER);
    }

    private static Lookahead lookahead(Census census, double[] risks, Weights weights) {
        int[] unknown = census.known.unknownSpots();
        return new Lookahead(
                census, risks, CoinFlips.find(census, risks, unknown, weights, ample()).bonuses, unknown, weights);
    }

    private static double[] scores(Lookahead lookahead, int[] spots) {
        return Arrays.stream(spots)
                .mapToDouble(spot -> lookahead.score(spot, 0, true, ample()))
                .toArray();
    }

    /** Only how the rivals differ from their mean says anything about which to choose. */
    private void addDifferences(double[][] rows) {
        double[] mean = new double[COUNT + 1];
        Arrays.setAll(mean, i -> Arrays.stream(rows).mapToDouble(row -> row[i]).sum() / rows.length);
        for (double[] row : rows) {
            for (int i = 0; i < COUNT; i++) {
                for (int j = 0; j <= COUNT; j++) {
                    equations[i][j] += (row[i] - mean[i]) * (row[j] - mean[j]);
                }
            }
            squaredErrors += Math.pow(row[COUNT] - mean[COUNT], 2);
        }
        comparisons += rows.length - 1;
    }

    long comparisons() {
        return comparisons;
    }

    /** Solves by Gauss–Jordan elimination, which needs no pivoting as the matrix is positive definite. */
    Weights fitted() {
        double[][] rows = Arrays.stream(equations).map(double[]::clone).toArray(double[][]::new);
        for (int i = 0; i < COUNT; i++) {
            rows[i][i] += squaredErrors / comparisons;
        }
        for (int pivot = 0; pivot < COUNT; pivot++) {
            for (int i = 0; i < COUNT; i++) {
                double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
                for (int j = 0; j <= COUNT; j++) {
                    rows[i][j] -= factor * rows[pivot][j];
                }
            }
        }
        double[] values = toArray(Weights.FITTED);
        Arrays.setAll(values, i -> Math.round(1e4 * (values[i] + SPREADS[i] * rows[i][COUNT] / rows[i][i])) / 1e4);
        return toWeights(values);
    }

    private static double[] toArray(Weights weights) {
        try {
            double[] values = new double[COUNT];
            for (int i = 0; i < COUNT; i++) {
                values[i] = (double) NAMES[i].getAccessor().invoke(weights);
            }
            return values;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Weights is a record of doubles", e);
        }
    }

    /** In the order in which {@link Weights} declares them. */
    static Weights toWeights(double[] values) {
        try {
            return (Weights) Weights.class.getDeclaredConstructors()[0].newInstance(
                    Arrays.stream(values).boxed().toArray());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Weights is a record of doubles", e);
        }
    }
}
