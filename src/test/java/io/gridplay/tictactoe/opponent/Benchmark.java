package io.gridplay.tictactoe.opponent;

import static java.lang.Integer.parseInt;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.opponent.Minimax.Turn;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Level;
import io.gridplay.tictactoe.rules.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;

/** The commands of bench/tictactoe-opponent, which give the figures of docs/computer-opponent.md in CPU time. */
final class Benchmark {
    // The limits that the service gives a reply and an analysis.
    private static final Duration BACKSTOP = Duration.ofMillis(230);
    private static final Duration ANALYSIS_BACKSTOP = Duration.ofMillis(1900);

    private static final java.util.regex.Pattern ROW = java.util.regex.Pattern.compile("[.XO]{3,}");

    private static final long SELF_PLAY_STEPS = 3_000_000;
    private static final int EPOCHS = 8;

    private Benchmark() {}

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        List<String> rest = List.of(args).subList(Math.min(3, args.length), args.length);
        switch (args.length == 0 ? "" : args[0]) {
            case "values" -> values();
            case "replies" -> replies();
            case "puzzles" -> puzzles(Path.of(args[1]));
            case "ladder" -> Matches.ladder(board(args[1]), millis(args[2]), parseInt(args[3]));
            case "openings" -> Matches.openings(parseInt(args[1]), parseInt(args[2]), rest);
            case "match" -> Matches.againstEngine(Path.of(args[1]), millis(args[2]), rest);
            case "versus" ->
                Matches.againstVersion(Path.of(args[1]), board(args[2]), millis(args[3]), parseInt(args[4]));
            case "fit" -> fit(Path.of(args[1]), parseInt(args[2]), Path.of(args[3]));
            default -> {
                System.err.println("The commands are listed in bench/tictactoe-opponent");
                System.exit(2);
            }
        }
    }

    private static Duration millis(String text) {
        return Duration.ofMillis(parseInt(text));
    }

    /** From {@code 15,15,5} or {@code 15,15,5,exact}. */
    private static Board board(String name) {
        String[] parts = name.split(",", -1);
        return Board.empty(parseInt(parts[0]), parseInt(parts[1]), parseInt(parts[2]))
                .withExact(name.endsWith("exact"));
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
            Stopwatch watch = new Stopwatch();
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
            Stopwatch watch = new Stopwatch();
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
            Stopwatch watch = new Stopwatch();
            Side side = Side.X;
            for (int ply = 0; ply < 16 && !board.hasLine(side.other()); ply++, side = side.other()) {
                Turn turn = new Turn(board, side);
                board = board.with(watch.time(() -> hardMove(turn.board(), turn.side(), random)), side);
            }
            System.out.printf("%s, against itself: %s%n", name(board), watch);
        }
    }

    private static int hardMove(Board board, Side side, SplittableRandom random) {
        return Computer.move(board, side, Level.HARD, random, TimeLimit.after(BACKSTOP, Stopwatch.CPU_CLOCK));
    }

    private static String name(Board board) {
        return board.rows() + "," + board.cols() + "," + board.winLength();
    }

    private static void puzzles(Path file) throws IOException {
        Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
        Stopwatch watch = new Stopwatch();
        for (String line : Files.readAllLines(file)) {
            Board board = Board.fromRows(
                    ROW.matcher(line).results().map(MatchResult::group).toList(), 5);
            TimeLimit limit = TimeLimit.after(ANALYSIS_BACKSTOP, Stopwatch.CPU_CLOCK);
            outcomes.merge(watch.time(() -> Analyzer.outcome(board, Side.X, limit)), 1, Integer::sum);
        }
        System.out.printf("%s; %s%n", outcomes, watch);
    }

    /** Adds new games to a file, and fits the weights to all that it then holds. */
    private static void fit(Path games, int count, Path weights) throws IOException {
        SplittableRandom random = new SplittableRandom();
        for (int game = 0; game < count; game++) {
            String line = SelfPlay.format(SelfPlay.game(SELF_PLAY_STEPS, random));
            Files.write(games, List.of(line), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
        Files.writeString(
                weights,
                new WeightFit()
                        .fit(
                                Files.readAllLines(games).stream()
                                        .map(SelfPlay::parse)
                                        .toList(),
                                EPOCHS));
    }
}
