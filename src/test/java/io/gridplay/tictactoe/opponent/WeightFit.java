package io.gridplay.tictactoe.opponent;

import io.gridplay.testing.Mean;
import io.gridplay.tictactoe.opponent.SelfPlay.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Fits {@link Weights} to games of {@link SelfPlay}, starting from the present ones. The evaluation learns to predict
 * the search's scores over the next moves (TD(λ), by cross-entropy), and the policy the search's move (by softmax). One
 * game in twenty is kept back, to tell learning from overfitting.
 */
final class WeightFit {
    private static final double LAMBDA = 0.7;
    private static final double RATE = 0.02;
    private static final int GAMES_PER_STEP = 32;
    private static final int COLS = SelfPlay.EMPTY.cols();

    private final PatternTable moverPatterns = new PatternTable("moverPatterns", 0.1);
    private final PatternTable waiterPatterns = new PatternTable("waiterPatterns", 0.1);
    private final FittedTable moverSituations = new FittedTable("moverSituations", 0.5);
    private final FittedTable waiterSituations = new FittedTable("waiterSituations", 0.5);
    private final PatternTable attack = new PatternTable("attack", 1);
    private final PatternTable defence = new PatternTable("defence", 1);
    private final FittedTable nearOwnMove = new FittedTable("nearOwnMove", 1);
    private final FittedTable nearOtherMove = new FittedTable("nearOtherMove", 1);
    private final List<PatternTable> patternTables = List.of(moverPatterns, waiterPatterns, attack, defence);
    private final List<FittedTable> tables = List.of(
            moverPatterns.terms,
            waiterPatterns.terms,
            moverSituations,
            waiterSituations,
            attack.terms,
            defence.terms,
            nearOwnMove,
            nearOtherMove);

    private final Workspace workspace = new Workspace(SelfPlay.EMPTY, Openings.toMove(0), 0);
    private final Position position = workspace.position;
    private final CheckSearch checks = new CheckSearch(workspace, Budget.unlimited());
    private final Cells moves = new Cells();
    private final double[] odds = new double[position.size()];
    private Mean scoreLoss = new Mean();
    private Mean moveLoss = new Mean();

    /** Patterns that differ only in the order of their shapes share one sum of terms, worked out once a step. */
    private static final class PatternTable {
        private static final int[] SORTED = IntStream.range(0, Pattern.COUNT)
                .map(pattern ->
                        IntStream.of(Pattern.sorted(pattern)).reduce(0, (high, low) -> high << Shapes.BITS | low))
                .toArray();
        private static final int[] DISTINCT =
                IntStream.of(SORTED).distinct().sorted().toArray();
        private static final int[] INDEXES = IntStream.of(SORTED)
                .map(sorted -> Arrays.binarySearch(DISTINCT, sorted))
                .toArray();
        private static final int[][] TERMS =
                IntStream.of(DISTINCT).mapToObj(Weights::terms).toArray(int[][]::new);

        final FittedTable terms;
        private final double[] sums = new double[DISTINCT.length];
        private final double[] gradients = new double[DISTINCT.length];

        PatternTable(String name, double pace) {
            terms = new FittedTable(name, pace);
        }

        double value(int pattern) {
            return sums[INDEXES[pattern]];
        }

        void addGradient(int pattern, double gradient) {
            gradients[INDEXES[pattern]] += gradient;
        }

        void sumTerms() {
            for (int index = 0; index < sums.length; index++) {
                sums[index] = 0;
                gradients[index] = 0;
                for (int term : TERMS[index]) {
                    sums[index] += terms.values[term];
                }
            }
        }

        void passGradientsToTerms() {
            for (int index = 0; index < sums.length; index++) {
                for (int term : TERMS[index]) {
                    terms.gradients[term] += gradients[index];
                }
            }
        }
    }

    /** The new contents of {@link Weights#FILE}. */
    String fit(List<List<Move>> games, int epochs) {
        List<List<Move>> shuffled = new ArrayList<>(games);
        Random random = new Random(1);
        Collections.shuffle(shuffled, random);
        List<List<Move>> keptBack = shuffled.subList(0, games.size() / 20);
        List<List<Move>> training = shuffled.subList(keptBack.size(), games.size());
        report(keptBack);
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(training, random);
            for (int from = 0; from < training.size(); from += GAMES_PER_STEP) {
                patternTables.forEach(PatternTable::sumTerms);
                training.subList(from, Math.min(training.size(), from + GAMES_PER_STEP))
                        .forEach(this::replay);
                patternTables.forEach(PatternTable::passGradientsToTerms);
                double done = (epoch + (double) from / training.size()) / epochs;
                tables.forEach(table -> table.step(RATE * (1 - done)));
            }
            report(keptBack);
        }
        return "# Written by bench/tictactoe-opponent fit. Weights.java says what the numbers mean.\n"
                + tables.stream().map(FittedTable::toString).collect(Collectors.joining());
    }

    private void report(List<List<Move>> games) {
        scoreLoss = new Mean();
        moveLoss = new Mean();
        patternTables.forEach(PatternTable::sumTerms);
        games.forEach(this::replay);
        tables.forEach(table -> Arrays.fill(table.gradients, 0));
        System.out.printf(
                "loss on %d moves kept back: scores %.5f, moves %.4f%n",
                moveLoss.count(), scoreLoss.value(), moveLoss.value());
    }

    private void replay(List<Move> game) {
        double[] targets = targets(game);
        for (int ply = 0; ply < game.size(); ply++) {
            Move move = game.get(ply);
            if (move.best() != Position.NONE) {
                // The search finds wins by checks itself, and a lost position has no best move.
                if (move.score() <= Evaluation.LIMIT || !checks.winsQuickly()) {
                    learnScore(targets[ply]);
                    if (move.score() >= -Evaluation.LIMIT) {
                        learnMove(move.best());
                    }
                }
            }
            position.play(move.played());
        }
        game.forEach(move -> position.undo());
    }

    /** Each mover's chance of winning: its search's score, blended with later ones until a move strays. */
    private static double[] targets(List<Move> game) {
        double[] targets = new double[game.size()];
        double later = Double.NaN;
        for (int ply = game.size() - 1; ply >= 0; ply--) {
            Move move = game.get(ply);
            double own = chance((double) move.score() / Evaluation.UNIT);
            if (move.best() == Position.NONE) {
                targets[ply] = 1 - later;
            } else if (Double.isNaN(later)
                    || move.played() != move.best()
                    || Math.abs(move.score()) > Evaluation.LIMIT) {
                targets[ply] = own;
            } else {
                targets[ply] = own + LAMBDA * (1 - later - own);
            }
            later = targets[ply];
        }
        return targets;
    }

    private static double chance(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    private void learnScore(double target) {
        int mover = position.turn();
        int moverSituation = Evaluation.situation(position, mover);
        int waiterSituation = Evaluation.situation(position, mover ^ 1);
        double sum = moverSituations.values[moverSituation] + waiterSituations.values[waiterSituation];
        for (int cell = 0; cell < position.size(); cell++) {
            int own = position.pattern(mover, cell);
            int theirs = position.pattern(mover ^ 1, cell);
            sum += Evaluation.counts(own) ? moverPatterns.value(own) : 0;
            sum += Evaluation.counts(theirs) ? waiterPatterns.value(theirs) : 0;
        }
        scoreLoss.add(-target * Math.log(chance(sum)) - (1 - target) * Math.log(chance(-sum)));
        double error = chance(sum) - target;
        moverSituations.gradients[moverSituation] += error;
        waiterSituations.gradients[waiterSituation] += error;
        for (int cell = 0; cell < position.size(); cell++) {
            int own = position.pattern(mover, cell);
            int theirs = position.pattern(mover ^ 1, cell);
            moverPatterns.addGradient(own, Evaluation.counts(own) ? error : 0);
            waiterPatterns.addGradient(theirs, Evaluation.counts(theirs) ? error : 0);
        }
    }

    private void learnMove(int best) {
        int mover = position.turn();
        int[] cells = workspace.threats.addForcedMoves(moves.clear())
                ? IntStream.range(0, moves.size()).map(moves::get).distinct().toArray()
                : position.freeCells();
        double total = 0;
        for (int cell : cells) {
            odds[cell] = Math.exp(attack.value(position.pattern(mover, cell))
                    + defence.value(position.pattern(mover ^ 1, cell))
                    + nearOwnMove.values[distance(cell, 1)]
                    + nearOtherMove.values[distance(cell, 0)]);
            total += odds[cell];
        }
        moveLoss.add(-Math.log(odds[best] / total));
        for (int cell : cells) {
            double error = odds[cell] / total - (cell == best ? 1 : 0);
            attack.addGradient(position.pattern(mover, cell), error);
            defence.addGradient(position.pattern(mover ^ 1, cell), error);
            nearOwnMove.gradients[distance(cell, 1)] += error;
            nearOtherMove.gradients[distance(cell, 0)] += error;
        }
    }

    private int distance(int cell, int movesBack) {
        int move = position.lastMove(movesBack);
        return Policy.distance(cell / COLS - move / COLS, cell % COLS - move % COLS);
    }
}
