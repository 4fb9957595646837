package io.gridplay.minesweeper.solver;

import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.FirstClick;
import io.gridplay.testing.Mean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Measures the solver in CPU time on one thread. Run it with {@code bench/minesweeper-solver}. */
final class Benchmark {
    private static final double WARM_UP_MILLIS = 1000;

    private Benchmark() {}

    public static void main(String[] args) {
        long games = args.length > 1 ? Long.parseLong(args[1]) : 20_000;
        long firstSeed = args.length > 2 ? Long.parseLong(args[2]) : 0;
        switch (args.length > 0 ? args[0] : "all") {
            case "positions" -> positions();
            case "games" -> games(FirstClick.SAFE, games, firstSeed);
            case "opening-games" -> games(FirstClick.OPENING, games, firstSeed);
            case "fit" -> fit(games, firstSeed);
            case "compare" ->
                compare(
                        games,
                        firstSeed,
                        WeightFit.toWeights(Arrays.stream(args)
                                .skip(3)
                                .mapToDouble(Double::parseDouble)
                                .toArray()));
            case "no-guess" -> noGuess();
            case "hard" -> hard();
            case "all" -> {
                positions();
                games(FirstClick.SAFE, games, firstSeed);
                games(FirstClick.OPENING, games, firstSeed);
                noGuess();
                hard();
            }
            default -> {
                System.err.println("The commands are listed in bench/minesweeper-solver");
                System.exit(2);
            }
        }
    }

    private static double cpuMillis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6;
    }

    /** Runs the task for a while to warm up, and then as long again to measure each run. */
    private static DoubleSummaryStatistics time(Supplier<?> task) {
        DoubleSummaryStatistics millis = new DoubleSummaryStatistics();
        for (int round = 0; round < 2; round++) {
            millis = new DoubleSummaryStatistics();
            while (millis.getSum() < WARM_UP_MILLIS) {
                double start = cpuMillis();
                Object unused = task.get();
                millis.accept(cpuMillis() - start);
            }
        }
        return millis;
    }

    /** The exact risks of every spot, without the choice of a guess. */
    static double[] risks(Position position) {
        Budget ample = new Budget(Long.MAX_VALUE, TimeLimit.NEVER);
        return Census.of(new Knowledge(position), new Sweep(position.grid), ample)
                .risks();
    }

    private static void positions() {
        for (Game.Size size : List.of(Game.Size.EXPERT, new Game.Size(50, 50, 500), new Game.Size(100, 100, 2000))) {
            List<Position> positions = new ArrayList<>();
            for (int seed = 0; positions.size() < 500; seed++) {
                start(size, FirstClick.OPENING, seed).follow(position -> {
                    positions.add(position);
                    return Game.analyze(position, FirstClick.OPENING);
                });
            }
            double millis = time(() ->
                            positions.stream().mapToInt(p -> risks(p).length).sum())
                    .getAverage();
            System.out.printf("probabilities %s: %.4f ms a position%n", size, millis / positions.size());
        }
    }

    /** A game whose first reveal was the advised one. */
    static Game start(Game.Size size, FirstClick promise, long seed) {
        int first = Game.analyze(size.position(size.untouched()), promise).best();
        Game game = Game.random(size, promise, first, new SplittableRandom(seed));
        game.reveal(first);
        return game;
    }

    /** The intervals take the boards to be independent, which neighbouring seeds do not promise. */
    private static Game expert(FirstClick promise, long seed) {
        return start(Game.Size.EXPERT, promise, new SplittableRandom(seed).nextLong());
    }

    private static void games(FirstClick promise, long count, long firstSeed) {
        Mean won = new Mean();
        Mean withoutLuck = new Mean();
        double start = cpuMillis();
        for (long seed = firstSeed; seed < firstSeed + count; seed++) {
            Playout.Result result = new Playout(Weights.FITTED).finish(expert(promise, seed));
            won.add(result.won() ? 1 : 0);
            withoutLuck.add(result.withoutLuck());
        }
        System.out.printf(
                "%d expert games %s: won %s, without the luck of guesses %s, %.3f ms a game%n",
                count, promise, won.asPercent(), withoutLuck.asPercent(), (cpuMillis() - start) / count);
    }

    private static void fit(long count, long firstSeed) {
        WeightFit fit = new WeightFit();
        for (long played = 1; played <= count; played++) {
            fit.learnFrom(expert(FirstClick.SAFE, firstSeed + played - 1));
            if (played % 5000 == 0 || played == count) {
                System.out.printf("%d games, %d comparisons: %s%n", played, fit.comparisons(), fit.fitted());
            }
        }
    }

    private static void compare(long count, long firstSeed, Weights other) {
        Mean gain = new Mean();
        for (long seed = firstSeed; seed < firstSeed + count; seed++) {
            Game game = expert(FirstClick.SAFE, seed);
            gain.add(new Playout(other).finish(game.copy()).withoutLuck()
                    - new Playout(Weights.FITTED).finish(game).withoutLuck());
        }
        System.out.printf("%d paired expert games: the given weights gain %s%n", count, gain.asPercent());
    }

    private static void noGuess() {
        SplittableRandom random = new SplittableRandom(1);
        int[][] settings = {
            {16, 30, 99}, {20, 30, 130}, {16, 30, 170}, {100, 100, 2000}, {9, 9, 29}, {5, 180, 324}, {39, 256, 2496}
        };
        for (int[] setting : settings) {
            Game.Size size = new Game.Size(setting[0], setting[1], setting[2]);
            Supplier<Game> lay = () -> Game.noGuess(size, random.nextInt(size.cells()), random);
            DoubleSummaryStatistics millis = time(lay);
            DoubleSummaryStatistics bbbv = new DoubleSummaryStatistics();
            while (bbbv.getCount() < millis.getCount()) {
                bbbv.accept(lay.get().bbbv());
            }
            System.out.printf(
                    "no-guess %s: %.3f ms a board, slowest of %d %.1f ms, mean 3BV %.1f%n",
                    size, millis.getAverage(), millis.getCount(), millis.getMax(), bbbv.getAverage());
        }
    }

    private static void hard() {
        HardPositions.all().forEach(game -> {
            double start = cpuMillis();
            Analysis analysis = Game.analyze(game.position(), FirstClick.SAFE);
            System.out.printf(
                    "hard %s: %.0f ms, exact %b, %d safe cells%n",
                    game.size, cpuMillis() - start, analysis.exact(), analysis.safeCells().length);
        });
    }
}
