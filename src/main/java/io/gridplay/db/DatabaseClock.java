package io.gridplay.db;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.Startup;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;

/**
 * The database's time, which is the one time of all replicas. Between readings it is carried forward by this machine's
 * monotonic clock, so asking for it costs nothing, and this machine's wall clock does not matter.
 */
@ApplicationScoped
@Startup
public class DatabaseClock implements InstantSource {
    /** The database's time, in nanoseconds since 1970, less {@link System#nanoTime}. */
    private volatile long offset;

    DatabaseClock(Database database) {
        // The first statement of a process is slow, so the second gives the closer reading.
        for (int i = 0; i < 2; i++) {
            database.jdbc(connection -> {
                long sentAt = System.nanoTime();
                try (Statement statement = connection.createStatement();
                        ResultSet row = statement.executeQuery("select clock_timestamp()")) {
                    row.next();
                    adjust(sentAt, requireNonNull(Rows.instant(row, "clock_timestamp")), System.nanoTime());
                    return true;
                }
            });
        }
    }

    /** To the millisecond. */
    @Override
    public Instant instant() {
        return Instant.ofEpochMilli(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() + offset));
    }

    /**
     * Takes a reading that the database made between two values of {@link System#nanoTime}. The clock moves only as far
     * as it must to agree with it, so a slow statement does no harm.
     */
    public synchronized void adjust(long sentAt, Instant reading, long receivedAt) {
        long nanos = TimeUnit.SECONDS.toNanos(reading.getEpochSecond()) + reading.getNano();
        offset = Math.min(Math.max(offset, nanos - receivedAt), nanos - sentAt);
    }
}
