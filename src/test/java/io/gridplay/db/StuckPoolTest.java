package io.gridplay.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.agroal.api.AgroalDataSource;
import io.agroal.api.AgroalDataSourceListener;
import io.agroal.api.configuration.supplier.AgroalDataSourceConfigurationSupplier;
import io.gridplay.engine.Refusal;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** On Java 17 a wait for the pool now and then misses its timeout. Here every one does. */
@QuarkusTest
class StuckPoolTest {
    private static final Duration TEST_GIVES_UP = Duration.ofSeconds(30);

    @Inject
    AgroalDataSource servicePool;

    @Inject
    Failures failures;

    @Inject
    TransactionSynchronizationRegistry synchronizations;

    private AgroalDataSource pool;
    private Database database;
    private Connection onlyConnection;
    private boolean freed;

    @BeforeEach
    void openPool() throws SQLException {
        AgroalDataSourceListener missesItsTimeout = new AgroalDataSourceListener() {
            @Override
            public void beforePoolBlock(long timeout) {
                long end = System.nanoTime() + TEST_GIVES_UP.toNanos();
                while (onlyConnection != null && !freed && System.nanoTime() < end) {
                    LockSupport.parkNanos(end - System.nanoTime());
                    freed = Thread.currentThread().isInterrupted();
                }
            }
        };
        AgroalDataSourceConfigurationSupplier settings = new AgroalDataSourceConfigurationSupplier();
        settings.connectionPoolConfiguration(servicePool.getConfiguration().connectionPoolConfiguration())
                .connectionPoolConfiguration()
                .maxSize(1);
        pool = AgroalDataSource.from(settings, missesItsTimeout);
        database = new Database(pool, failures, new StandbyGuard(), synchronizations, new SimpleMeterRegistry());
        onlyConnection = await().ignoreExceptions().pollInSameThread().until(pool::getConnection, Objects::nonNull);
    }

    @AfterEach
    void closePool() {
        database.stop();
        pool.close();
    }

    @Test
    void aStatementIsRefused() {
        expectRefusal(() -> database.jdbc(connection -> connection.isValid(0)));
    }

    @Test
    void aTransactionIsRefused() {
        expectRefusal(() -> database.transactionHere(() -> true));
    }

    @Test
    void aQueryIsRefused() {
        expectRefusal(() -> database.queryHere(() -> {
            try (Connection connection = pool.getConnection()) {
                return connection.isValid(0);
            } catch (SQLException failure) {
                throw new PersistenceException(failure);
            }
        }));
    }

    private void expectRefusal(ThrowingCallable work) {
        assertThatThrownBy(work)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo("unavailable"));
        assertThat(freed).as("The wait was ended from outside").isTrue();
        assertThat(Thread.interrupted())
                .as("An interrupt that would end a batching thread")
                .isFalse();
    }
}
