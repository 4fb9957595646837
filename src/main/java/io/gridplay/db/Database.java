package io.gridplay.db;

import static java.util.Objects.requireNonNull;

import io.agroal.api.AgroalDataSource;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Singleton;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.postgresql.jdbc.PgConnection;

/**
 * The way to PostgreSQL, for Panache and JDBC alike. Work runs on a fixed number of threads, so that it never takes the
 * connections that moves need. An outage becomes a 503, since the outcome of a write is then unknown.
 */
@Singleton
public class Database {
    private static final int QUEUE_CAPACITY = 1024;

    @FunctionalInterface
    public interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    private final AgroalDataSource pool;
    private final Failures failures;
    private final StandbyGuard standby;
    private final TransactionSynchronizationRegistry synchronizations;
    private final Watchdog watchdog;

    @SuppressWarnings("ThreadLocalUsage") // there is one Database
    private final ThreadLocal<@Nullable Transaction> current = new ThreadLocal<>();

    // Apart, so that slow queries never hold up a move that needs its lock.
    private final Workers transactions;
    private final Workers queries;

    Database(
            AgroalDataSource pool,
            Failures failures,
            StandbyGuard standby,
            TransactionSynchronizationRegistry synchronizations,
            MeterRegistry meters) {
        this.pool = pool;
        this.failures = failures;
        this.standby = standby;
        this.synchronizations = synchronizations;
        watchdog = new Watchdog(
                pool.getConfiguration().connectionPoolConfiguration().acquisitionTimeout());
        transactions = new Workers("transactions", 3, QUEUE_CAPACITY, meters);
        queries = new Workers("queries", 3, QUEUE_CAPACITY, meters);
    }

    /** Runs reads on another thread, each statement by itself. */
    public <T> CompletableFuture<T> query(Share share, Supplier<T> query) {
        return queries.run(share, () -> queryHere(query));
    }

    /** Runs work as one transaction on another thread. It is durable when the future completes. */
    public <T> CompletableFuture<T> transaction(Share share, Supplier<T> work) {
        return transactions.run(share, () -> transactionHere(work));
    }

    /** For a background job, which has a thread of its own. */
    public <T> T transactionHere(Supplier<T> work) {
        Transaction transaction = new Transaction(watchdog);
        T result;
        try {
            current.set(transaction);
            result = QuarkusTransaction.requiringNew().call(() -> {
                transaction.begin(watchdog.watchBorrowing(pool::getConnection));
                synchronizations.registerInterposedSynchronization(transaction);
                standby.check(transaction.connection());
                return work.get();
            });
            StandbyGuard.checkReplicated(transaction.warnings());
        } catch (SQLException failure) {
            throw failures.translate(failure);
        } catch (RuntimeException failure) {
            throw failures.translate(failure);
        } finally {
            current.remove();
        }
        transaction.committed();
        return result;
    }

    /** Runs statements on this thread: in its transaction if it has one, and else each committing by itself. */
    public <T> T jdbc(Work<T> work) {
        Transaction transaction = current.get();
        try {
            return transaction == null ? onBorrowed(work) : work.on(transaction.connection());
        } catch (SQLException failure) {
            throw failures.translate(failure);
        }
    }

    /** Runs once this thread's transaction is durable, and not at all if it fails. */
    public void afterCommit(Runnable action) {
        transaction().afterCommit(action);
    }

    /** Gives this thread's transaction longer than the few seconds after which the database counts as frozen. */
    public void allow(Duration time) {
        try {
            transaction().allow(time);
        } catch (SQLException failure) {
            throw failures.translate(failure);
        }
    }

    void checkStandby(Connection connection) throws SQLException {
        standby.check(connection);
    }

    @ActivateRequestContext
    <T> T queryHere(Supplier<T> query) {
        try {
            return watchdog.watchBorrowing(query::get);
        } catch (SQLException failure) {
            throw failures.translate(failure);
        } catch (RuntimeException failure) {
            throw failures.translate(failure);
        }
    }

    private Transaction transaction() {
        return requireNonNull(current.get(), "This needs a transaction");
    }

    private <T> T onBorrowed(Work<T> work) throws SQLException {
        try (Connection connection = watchdog.watchBorrowing(pool::getConnection)) {
            Connection physical = connection.unwrap(PgConnection.class);
            watchdog.watch(physical);
            try {
                return work.on(connection);
            } finally {
                watchdog.release(physical);
            }
        }
    }

    @PreDestroy
    void stop() {
        List.of(transactions, queries).forEach(Workers::stop);
        watchdog.stop();
    }
}
