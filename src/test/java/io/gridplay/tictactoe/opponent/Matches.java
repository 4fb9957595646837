package io.gridplay.tictactoe.opponent;

import static io.gridplay.tictactoe.opponent.SelfPlay.EMPTY;
import static io.gridplay.tictactoe.opponent.Stopwatch.CPU_CLOCK;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The matches of {@link Benchmark}. */
final class Matches {
    private static final Duration JUDGING_TIME = Duration.ofMillis(200);
    private static final Duration SIFTING_TIME = Duration.ofMillis(5);
    private static final int BALANCED = 100;

    // The sequential test tells a gain of so many Elo from none, and trusts its variance after so many pairs.
    private static final double ELO = 20;
    private static final double DECISIVE = 2.94;
    private static final int LEAST_PAIRS = 30;

    private static final int WARM_UP_PAIRS = 2;

    private Matches() {}

    static Match.Player level(Level level, Supplier<TimeLimit> limits) {
        SplittableRandom random = new SplittableRandom(level.ordinal());
        return (board, side, moves) -> Computer.move(board, side, level, random, limits.get());
    }

    /** Each level against the one below it and against {@link RunCounter}, from the empty board. */
    static void ladder(Board empty, Duration perMove, int pairs) {
        Supplier<TimeLimit> limits = () -> TimeLimit.after(perMove, CPU_CLOCK);
        for (int index = 1; index < Level.values().length; index++) {
            Level level = Level.values()[index];
            Level lower = Level.values()[index - 1];
            Stopwatch watch = new Stopwatch();
            Match.Player player = watch.timing(level(level, limits));
            Match step = new Match(empty, player, level(lower, limits));
            Match casual = new Match(empty, player, new RunCounter(new SplittableRandom(index)));
            for (int pair = 0; pair < pairs; pair++) {
                step.playPair(List.of());
                casual.playPair(List.of());
            }
            System.out.printf(
                    "%s: %s%n  against %s: %s%n  against the run counter: %s%n", level, watch, lower, step, casual);
        }
    }

    /** Prints random openings that the engine's own search finds balanced. Two quick looks sift them first. */
    static void openings(int count, long seed, List<String> command) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        try (GomocupEngine engine = new GomocupEngine(command, JUDGING_TIME)) {
            for (int found = 0; found < count; ) {
                List<Integer> opening = Openings.random(EMPTY, random);
                if (scoresWithin(3 * BALANCED, opening, engine, SIFTING_TIME)
                        && scoresWithin(3 * BALANCED / 2, opening, engine, SIFTING_TIME.multipliedBy(6))
                        && scoresWithin(BALANCED, opening, engine, JUDGING_TIME)) {
                    System.out.println(opening.stream().map(String::valueOf).collect(Collectors.joining(" ")));
                    found++;
                }
            }
        }
    }

    private static boolean scoresWithin(int margin, List<Integer> opening, GomocupEngine engine, Duration time) {
        engine.allow(time);
        engine.move(Openings.board(EMPTY, opening), Openings.toMove(opening.size()), opening);
        OptionalInt score = engine.score();
        return score.isPresent() && Math.abs(score.getAsInt()) <= margin;
    }

    static void againstEngine(Path openings, Duration perMove, List<String> command) throws IOException {
        try (GomocupEngine engine = new GomocupEngine(command, perMove)) {
            Match.Player hard = level(Level.HARD, () -> TimeLimit.after(perMove, CPU_CLOCK));
            new Match(EMPTY, hard, level(Level.TOUGH, () -> TimeLimit.NEVER)).playPair(List.of());
            Stopwatch ours = new Stopwatch();
            Stopwatch theirs = new Stopwatch(engine::cpuNanos);
            Match match = new Match(EMPTY, ours.timing(hard), theirs.timing(engine));
            for (String line : Files.readAllLines(openings)) {
                match.playPair(
                        Arrays.stream(line.split(" ")).map(Integer::valueOf).toList());
                System.out.printf("%s; hard: %s; rival: %s%n", match, ours, theirs);
            }
        }
    }

    /** Plays until the sequential test decides, or the pairs run out. */
    static void againstVersion(Path classes, Board empty, Duration perMove, int maxPairs)
            throws IOException, ClassNotFoundException {
        Supplier<TimeLimit> limits = () -> TimeLimit.after(perMove, CPU_CLOCK);
        Match.Player hard = level(Level.HARD, limits);
        Match.Player other = new OtherVersion(classes, limits);
        SplittableRandom random = new SplittableRandom(1);
        for (int pair = 0; pair < WARM_UP_PAIRS; pair++) {
            new Match(empty, hard, other).playPair(Openings.even(empty, random));
        }
        Stopwatch ours = new Stopwatch();
        Stopwatch theirs = new Stopwatch();
        Match match = new Match(empty, ours.timing(hard), theirs.timing(other));
        String verdict = "undecided";
        for (int pair = 1; pair <= maxPairs && verdict.equals("undecided"); pair++) {
            double ratio = match.playPair(Openings.even(empty, random)).logLikelihoodRatio(ELO);
            if (pair >= LEAST_PAIRS && Math.abs(ratio) > DECISIVE) {
                verdict = ratio > 0 ? "stronger" : "not stronger";
            }
        }
        System.out.printf("%s: %s; this version: %s; the other: %s%n", verdict, match, ours, theirs);
    }
}
