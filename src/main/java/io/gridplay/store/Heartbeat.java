package io.gridplay.store;

import static java.util.Objects.requireNonNull;

import io.gridplay.db.Batcher;
import io.gridplay.db.DatabaseClock;
import io.gridplay.db.Rows;
import io.gridplay.db.Threads;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;

/**
 * One row that every replica keeps writing. Its gaps are our outages, in which nobody could move, and each beat also
 * brings the database's time.
 */
@Singleton
public class Heartbeat {
    /** {@code outages} holds the start and the end of each, in milliseconds. */
    private record Beat(Instant at, Long[] outages) {}

    // Outages are forgotten once they are older than the longest turn.
    private static final String BEAT = """
            update heartbeat set at = clock_timestamp(), outages = case
                when clock_timestamp() - at <= interval '3 seconds' then outages
                else (outages + tstzmultirange(tstzrange(at, clock_timestamp())))
                    * tstzmultirange(tstzrange(clock_timestamp() - interval '15 days', null))
                end
            where one
            returning at, array(
                select (extract(epoch from edge) * 1000)::int8
                from unnest(outages) outage, unnest(array[lower(outage), upper(outage)]) edge order by edge) as outages
            """;

    private final DatabaseClock clock;
    private final Batcher<Boolean, Instant> batcher;
    private volatile Beat last = new Beat(Instant.EPOCH, new Long[0]);

    Heartbeat(DatabaseClock clock, Threads threads) {
        this.clock = clock;
        batcher = threads.writer(
                "heartbeats", (connection, asked) -> Collections.nCopies(asked.size(), beat(connection)));
    }

    /** Completes with the time up to which outages are then known. */
    public CompletableFuture<Instant> beat() {
        return batcher.submit(true);
    }

    public boolean knowsOutagesUntil(Instant time) {
        return !last.at().isBefore(time);
    }

    public Duration outageBetween(Instant from, Instant to) {
        Long[] edges = last.outages();
        long millis = 0;
        for (int i = 0; i < edges.length; i += 2) {
            millis += Math.max(0, Math.min(edges[i + 1], to.toEpochMilli()) - Math.max(edges[i], from.toEpochMilli()));
        }
        return Duration.ofMillis(millis);
    }

    private Instant beat(Connection connection) throws SQLException {
        long sentAt = System.nanoTime();
        Beat beat = Rows.query(
                        connection,
                        BEAT,
                        row -> new Beat(requireNonNull(Rows.instant(row, "at")), (Long[])
                                row.getArray("outages").getArray()))
                .get(0);
        clock.adjust(sentAt, beat.at(), System.nanoTime());
        last = beat;
        return beat.at();
    }
}
