package io.gridplay.db;

import static java.util.Objects.requireNonNullElse;

import io.agroal.api.AgroalDataSource;
import io.gridplay.engine.Refusal;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.narayana.jta.QuarkusTransactionException;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;

/** Tells an outage, after which a request should be sent again, from a fault of ours. */
@Singleton
class Failures {
    static final String READ_ONLY = "25006";

    private static final Logger LOG = Logger.getLogger(Failures.class);
    private static final long LOG_INTERVAL_NANOS = Duration.ofSeconds(5).toNanos();
    private static final String LOCK_TIMEOUT = "55P03";
    private static final String DISK_FULL = "53100";

    /** Every table is missing while a dump is being restored. */
    private static final String NO_SUCH_TABLE = "42P01";

    /** The classes of SQLSTATE that blame the statement: its features, data, constraints, syntax, size or functions. */
    private static final Pattern OUR_FAULT = Pattern.compile("(?!" + NO_SUCH_TABLE + ")(0A|21|22|23|42|54|P0)...");

    /** The server is gone, is shutting down or has become a standby, so the other connections are no better. */
    private static final Pattern SERVER_LOST = Pattern.compile("08...|57P..|" + READ_ONLY);

    private final AgroalDataSource pool;
    private final StandbyGuard standby;
    private final Counter outages;
    private final AtomicLong lastLogged = new AtomicLong(System.nanoTime() - LOG_INTERVAL_NANOS);

    Failures(AgroalDataSource pool, StandbyGuard standby, MeterRegistry meters) {
        this.pool = pool;
        this.standby = standby;
        outages = meters.counter("gridplay.database.failures");
    }

    /** For what Hibernate and the transaction manager throw, which wrap the driver's exception. */
    RuntimeException translate(RuntimeException failure) {
        if (failure instanceof RejectedStatement) {
            return failure;
        }
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException sql) {
                return translate(sql);
            }
        }
        // A commit that failed may have been stored all the same.
        return failure instanceof QuarkusTransactionException
                ? translate(new SQLException("A commit failed", "08007", failure))
                : failure;
    }

    RuntimeException translate(SQLException failure) {
        if (OUR_FAULT.matcher(stateOf(failure)).matches()) {
            return new RejectedStatement(failure);
        }
        noteOutage(failure);
        return Refusal.unavailable(
                switch (stateOf(failure)) {
                    case LOCK_TIMEOUT -> "The game is locked by other work.";
                    case DISK_FULL -> "The database's disk is full.";
                    case NO_SUCH_TABLE -> "The database lacks a table. It may be in the middle of a restore.";
                    case StandbyGuard.STANDBY_AWAY -> "The database is waiting for its synchronous standby.";
                    default -> "The database is out of reach.";
                });
    }

    void noteOutage(SQLException failure) {
        outages.increment();
        String state = stateOf(failure);
        if (SERVER_LOST.matcher(state).matches()) {
            standby.noteLostConnection();
            pool.flush(AgroalDataSource.FlushMode.GRACEFUL);
        }
        long last = lastLogged.get();
        long now = System.nanoTime();
        if (now - last >= LOG_INTERVAL_NANOS && lastLogged.compareAndSet(last, now)) {
            LOG.warnf(
                    "PostgreSQL failed (SQLSTATE %s): %s%s",
                    state, failure.getMessage(), failure.getCause() == null ? "" : " (" + failure.getCause() + ")");
        }
    }

    private static String stateOf(SQLException failure) {
        return requireNonNullElse(failure.getSQLState(), "");
    }
}
