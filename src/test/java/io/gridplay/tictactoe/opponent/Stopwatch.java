package io.gridplay.tictactoe.opponent;

import java.lang.management.ManagementFactory;
import java.util.LongSummaryStatistics;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Sums up the CPU time of many calls. */
final class Stopwatch {
    static final LongSupplier CPU_CLOCK = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;

    private final LongSupplier clock;
    private final LongSummaryStatistics nanos = new LongSummaryStatistics();

    Stopwatch() {
        this(CPU_CLOCK);
    }

    Stopwatch(LongSupplier clock) {
        this.clock = clock;
    }

    <T> T time(Supplier<T> work) {
        long start = clock.getAsLong();
        T result = work.get();
        nanos.accept(clock.getAsLong() - start);
        return result;
    }

    Match.Player timing(Match.Player player) {
        return (board, side, moves) -> time(() -> player.move(board, side, moves));
    }

    double maxMillis() {
        return nanos.getMax() / 1e6;
    }

    @Override
    public String toString() {
        return "%d calls, mean %.3f ms, max %.1f ms".formatted(nanos.getCount(), nanos.getAverage() / 1e6, maxMillis());
    }
}
