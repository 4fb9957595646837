package io.gridplay.play;

import io.gridplay.db.Share;
import io.gridplay.db.Workers;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Where heavy work runs. Analyses and exports need no token, so each queues apart and cannot starve games. */
@Singleton
public class SearchPools {
    private static final int CAPACITY = 256;

    /** A search may hold some 20 MB, so a small heap runs fewer than there are cores. */
    private static final long HEAP_PER_THREAD = 100L << 20;

    private final Workers games;
    private final Workers analyses;
    private final Workers exports;

    SearchPools(MeterRegistry meters) {
        Runtime runtime = Runtime.getRuntime();
        int threads = (int) Math.max(2, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_PER_THREAD));
        games = new Workers("searches", threads, CAPACITY, meters);
        analyses = new Workers("analyses", threads / 2, CAPACITY, meters);
        exports = new Workers("exports", threads, CAPACITY, meters);
    }

    public <T> CompletableFuture<T> forGames(Share share, Supplier<T> work) {
        return games.run(share, work);
    }

    public <T> CompletableFuture<T> forAnalysis(Share share, Supplier<T> work) {
        return analyses.run(share, work);
    }

    /** For pictures and replays. */
    public <T> CompletableFuture<T> forExport(Share share, Supplier<T> work) {
        return exports.run(share, work);
    }

    @PreDestroy
    void stop() {
        games.stop();
        analyses.stop();
        exports.stop();
    }
}
