package io.gridplay.tictactoe.opponent;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.opponent.Minimax.Turn;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Level;
import io.gridplay.tictactoe.rules.Side;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The figures of docs/computer-opponent.md; run it with bench/tictactoe-opponent. All times are CPU time. */
final class Benchmark {
    private static final LongSupplier CPU_CLOCK = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;
    private static final Duration MATCH_MOVE = Duration.ofMillis(200);

    /** The deadline that the service gives a reply. */
    private static final Duration BACKSTOP = Duration.ofMillis(230);

    private Benchmark() {}

    public static void main(String[] args) throws IOException {
        switch (args.length == 0 ? "" : args[0]) {
            case "values" -> values();
            case "replies" -> replies();
            case "match" ->
                match(
                        Integer.parseInt(args[1]),
                        Integer.parseInt(args[2]),
                        List.of(args).subList(3, args.length));
            default -> {
                System.err.println("usage: values | replies | match FIRST_GAME GAMES [ENGINE_COMMAND...]");
                System.exit(2);
            }
        }
    }

    private static void values() {
        int[][] boards = {
            {5, 5, 4},
            {3, 3, 3},
            {4, 3, 3},
            {4, 4, 3},
            {4, 4, 4},
            {5, 4, 4},
            {6, 4, 4},
            {6, 5, 4},
            {15, 15, 4},
            {15, 15, 5}
        };
        for (int[] size : boards) {
            Board board = Board.empty(size[0], size[1], size[2]);
            Stopwatch watch = new Stopwatch(CPU_CLOCK);
            Analysis analysis = watch.time(() -> Analyzer.analyze(board, Side.X, TimeLimit.NEVER));
            long proved = analysis.moves().stream()
                    .filter(move -> move.outcome() != Outcome.UNKNOWN)
                    .count();
            System.out.printf(
                    "%s: %s, %d of %d moves proved, %.1f ms%n",
                    name(board), analysis.outcome(), proved, board.size(), watch.maxMillis());
        }
    }

    private static void replies() {
        SplittableRandom random = new SplittableRandom(1);
        List<Turn> classic = Minimax.classicPositions();
        for (String pass : List.of("cold", "warm")) {
            Stopwatch watch = new Stopwatch(CPU_CLOCK);
            classic.forEach(turn -> watch.time(() -> hardMove(turn.board(), turn.side(), random)));
            System.out.printf("3,3,3, every position, %s: %s%n", pass, watch);
        }
        int[][] boards = {
            {15, 15, 5},
            {4, 4, 4},
            {5, 5, 4},
            {6, 6, 5},
            {7, 7, 5},
            {3, 25, 4},
            {19, 19, 6},
            {25, 25, 3},
            {25, 25, 4},
            {25, 25, 5},
            {25, 25, 8},
            {25, 25, 13},
            {25, 25, 25}
        };
        for (int[] size : boards) {
            Board board = Board.empty(size[0], size[1], size[2]);
            Stopwatch watch = new Stopwatch(CPU_CLOCK);
            Side side = Side.X;
            for (int ply = 0; ply < 16 && !board.hasLine(side.other()); ply++, side = side.other()) {
                Turn turn = new Turn(board, side);
                board = board.with(watch.time(() -> hardMove(turn.board(), turn.side(), random)), side);
            }
            System.out.printf("%s, against itself: %s%n", name(board), watch);
        }
    }

    private static int hardMove(Board board, Side side, SplittableRandom random) {
        return Computer.move(board, side, Level.HARD, random, TimeLimit.after(BACKSTOP, CPU_CLOCK));
    }

    private static String name(Board board) {
        return board.rows() + "," + board.cols() + "," + board.winLength();
    }

    private static void match(int firstGame, int games, List<String> command) throws IOException {
        if (command.isEmpty()) {
            SplittableRandom random = new SplittableRandom(firstGame);
            match(
                    firstGame,
                    games,
                    (board, side, moves) -> Computer.move(board, side, Level.MEDIUM, random, TimeLimit.NEVER),
                    CPU_CLOCK);
        } else {
            try (GomocupEngine engine = new GomocupEngine(command, MATCH_MOVE)) {
                match(firstGame, games, engine, engine::cpuNanos);
            }
        }
    }

    private static void match(int firstGame, int games, Match.Player rival, LongSupplier rivalClock) {
        Stopwatch ours = new Stopwatch(CPU_CLOCK);
        Stopwatch theirs = new Stopwatch(rivalClock);
        List<Outcome> outcomes = new ArrayList<>();
        for (int game = firstGame; game < firstGame + games; game++) {
            SplittableRandom random = new SplittableRandom(game);
            outcomes.add(Match.play(
                    game,
                    (board, side, moves) -> ours.time(() ->
                            Computer.move(board, side, Level.HARD, random, TimeLimit.after(MATCH_MOVE, CPU_CLOCK))),
                    (board, side, moves) -> theirs.time(() -> rival.move(board, side, moves))));
        }
        System.out.printf(
                "hard won %d, drew %d, lost %d; hard: %s; rival: %s%n",
                Collections.frequency(outcomes, Outcome.WIN),
                Collections.frequency(outcomes, Outcome.DRAW),
                Collections.frequency(outcomes, Outcome.LOSS),
                ours,
                theirs);
    }

    private static final class Stopwatch {
        private final LongSupplier clock;
        private final LongSummaryStatistics nanos = new LongSummaryStatistics();

        Stopwatch(LongSupplier clock) {
            this.clock = clock;
        }

        <T> T time(Supplier<T> work) {
            long start = clock.getAsLong();
            T result = work.get();
            nanos.accept(clock.getAsLong() - start);
            return result;
        }

        double maxMillis() {
            return nanos.getMax() / 1e6;
        }

        @Override
        public String toString() {
            return "%d moves, mean %.3f ms, max %.3f ms"
                    .formatted(nanos.getCount(), nanos.getAverage() / 1e6, maxMillis());
        }
    }
}
