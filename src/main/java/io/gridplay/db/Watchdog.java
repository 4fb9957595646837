package io.gridplay.db;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** Ends the two waits for the database that can outlast their own timeouts. */
final class Watchdog {
    private static final Logger LOG = Logger.getLogger(Watchdog.class);
    private static final long GRACE_MILLIS = 1500;
    private static final long INTERVAL_MILLIS = 500;

    @FunctionalInterface
    interface Borrower<T> {
        T run() throws SQLException;
    }

    private record Use(long since, long timeoutMillis) {}

    private final long poolTimeoutMillis;
    private final Map<Thread, Long> borrowingSince = new ConcurrentHashMap<>();
    private final Map<Connection, Use> inUse = new ConcurrentHashMap<>();
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(task -> Workers.daemon("watchdog", task));

    @SuppressWarnings("FutureReturnValueIgnored") // the task handles its own failures
    Watchdog(Duration poolTimeout) {
        poolTimeoutMillis = poolTimeout.toMillis();
        timer.scheduleWithFixedDelay(this::patrol, INTERVAL_MILLIS, INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /**
     * Interrupts work that is stuck waiting for the pool. That wait is a timed poll of a LinkedTransferQueue, which on
     * Java 17 can spin for ever (JDK-8301341). A statement that is already on its socket takes no notice.
     */
    <T> T watchBorrowing(Borrower<T> borrower) throws SQLException {
        borrowingSince.put(Thread.currentThread(), System.nanoTime());
        try {
            return borrower.run();
        } finally {
            if (borrowingSince.remove(Thread.currentThread()) == null) {
                // The interrupt was ours, and must not end the thread.
                Thread.interrupted();
            }
        }
    }

    /**
     * Closes the socket unless it is released in time. The driver's timeout covers reads only: sending a large batch to a
     * host that has vanished would block for as long as TCP keeps trying.
     */
    void watch(Connection physical) throws SQLException {
        inUse.put(physical, new Use(System.nanoTime(), physical.getNetworkTimeout()));
    }

    void release(Connection physical) {
        inUse.remove(physical);
    }

    void stop() {
        timer.shutdown();
    }

    private void patrol() {
        borrowingSince.keySet().forEach(this::interruptIfStuck);
        inUse.forEach(Watchdog::abortIfStuck);
    }

    /** In one step with the entry's removal, so that no interrupt arrives after the work has ended. */
    @SuppressWarnings("Interruption") // watchBorrowing clears it
    private void interruptIfStuck(Thread thread) {
        borrowingSince.computeIfPresent(thread, (borrower, since) -> {
            if (!isOverdue(since, poolTimeoutMillis)) {
                return since;
            }
            LOG.debugf("Interrupting %s", borrower.getName());
            borrower.interrupt();
            return null;
        });
    }

    private static void abortIfStuck(Connection connection, Use use) {
        try {
            if (isOverdue(use.since(), use.timeoutMillis())) {
                // It sends no cancel request, which could cut short a commit's wait for the standby.
                connection.abort(Runnable::run);
            }
        } catch (SQLException closedMeanwhile) {
            LOG.debug("A connection closed by itself", closedMeanwhile);
        }
    }

    /** A timeout of 0 is none. */
    private static boolean isOverdue(long since, long timeoutMillis) {
        return timeoutMillis > 0
                && TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - since) > timeoutMillis + GRACE_MILLIS;
    }
}
