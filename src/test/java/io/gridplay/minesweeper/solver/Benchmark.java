package io.gridplay.minesweeper.solver;

import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.FirstClick;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Measures the solver in CPU time on one thread. Run it with {@code bench/minesweeper-solver}. */
final class Benchmark {
    private static final double WARM_UP_MILLIS = 1000;
    private static final double Z_95 = 1.96;

    private Benchmark() {}

    public static void main(String[] args) {
        long games = args.length > 1 ? Long.parseLong(args[1]) : 20_000;
        long firstSeed = args.length > 2 ? Long.parseLong(args[2]) : 0;
        switch (args.length > 0 ? args[0] : "all") {
            case "positions" -> positions();
            case "games" -> games(games, firstSeed);
            case "no-guess" -> noGuess();
            case "hard" -> hard();
            case "all" -> {
                positions();
                games(games, firstSeed);
                noGuess();
                hard();
            }
            default -> {
                System.err.println("Usage: [all | positions | games [COUNT [FIRST_SEED]] | no-guess | hard]");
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

    private static void games(long count, long firstSeed) {
        for (FirstClick promise : List.of(FirstClick.SAFE, FirstClick.OPENING)) {
            long won = 0;
            double start = cpuMillis();
            for (long seed = firstSeed; seed < firstSeed + count; seed++) {
                // The interval takes the boards to be independent, which neighbouring seeds do not promise.
                long scrambled = new SplittableRandom(seed).nextLong();
                won += start(Game.Size.EXPERT, promise, scrambled).follow(p -> Game.analyze(p, promise)) ? 1 : 0;
            }
            double rate = (double) won / count;
            double margin = Z_95 * Math.sqrt(rate * (1 - rate) / count);
            System.out.printf(
                    "expert games %s: won %d of %d, %.2f ± %.2f%%, %.3f ms a game%n",
                    promise, won, count, 100 * rate, 100 * margin, (cpuMillis() - start) / count);
        }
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
