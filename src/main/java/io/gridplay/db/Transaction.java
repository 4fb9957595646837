package io.gridplay.db;

import static java.util.Objects.requireNonNull;

import jakarta.transaction.Synchronization;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.jdbc.PgConnection;

/** What {@link Database} keeps of one transaction. It is told of the end before the pool takes the connection back. */
final class Transaction implements Synchronization {
    private final Watchdog watchdog;
    private final List<Runnable> afterCommit = new ArrayList<>();
    private @Nullable Connection pooled;
    private @Nullable Connection physical;
    private int usualTimeoutMillis;
    private @Nullable SQLWarning warnings;

    Transaction(Watchdog watchdog) {
        this.watchdog = watchdog;
    }

    void begin(Connection connection) throws SQLException {
        pooled = connection;
        physical = connection.unwrap(PgConnection.class);
        physical.clearWarnings();
        usualTimeoutMillis = physical.getNetworkTimeout();
        watchdog.watch(physical);
    }

    Connection connection() {
        return requireNonNull(pooled);
    }

    void allow(Duration time) throws SQLException {
        requireNonNull(physical).setNetworkTimeout(Runnable::run, (int) time.toMillis());
        watchdog.watch(physical);
    }

    void afterCommit(Runnable action) {
        afterCommit.add(action);
    }

    /** Those that came with the commit. */
    @Nullable
    SQLWarning warnings() {
        return warnings;
    }

    void committed() {
        afterCommit.forEach(Runnable::run);
    }

    @Override
    public void beforeCompletion() {}

    @Override
    public void afterCompletion(int status) {
        watchdog.release(requireNonNull(physical));
        try {
            warnings = physical.getWarnings();
            // The pool does not put its own timeout back.
            physical.setNetworkTimeout(Runnable::run, usualTimeoutMillis);
        } catch (SQLException closed) {
            warnings = new SQLWarning("The connection closed with its commit", StandbyGuard.UNCONFIRMED, closed);
        }
    }
}
