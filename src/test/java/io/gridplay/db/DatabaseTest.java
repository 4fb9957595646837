package io.gridplay.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridplay.engine.Refusal;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DatabaseTest {
    @Inject
    Database database;

    @Inject
    Threads threads;

    @Test
    void aRowThatPostgresqlRejectsFailsAloneAndIsNoOutage() {
        CompletableFuture<Boolean> allQueued = new CompletableFuture<>();
        BatchStatement.Part<Integer> divide = BatchStatement.Part.of(
                "select 60 / n.by from {rows} order by place", List.of(Column.integer("by", by -> by)));
        Batcher<Integer, Integer> batcher = threads.reader("test", (connection, divisors) -> {
            allQueued.join();
            return new BatchStatement().add(divide, divisors).run(connection, row -> row.getInt(1));
        });

        List<CompletableFuture<Integer>> results =
                Stream.of(1, 2, 3, 0, 4, 5).map(batcher::submit).toList();
        allQueued.complete(true);

        assertThat(results.stream()
                        .map(result -> result.exceptionally(failure -> -1).join()))
                .containsExactly(60, 30, 20, -1, 15, 12);
        assertThatThrownBy(results.get(3)::join).cause().isInstanceOf(RejectedStatement.class);
    }

    /** The batch of job 0 stays in flight until a later job has been answered. */
    @Test
    void whileBatchesAreSlowAnotherStartsBesideOneThatWaits() {
        CompletableFuture<Boolean> waiting = new CompletableFuture<>();
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        Batcher<Integer, Integer> batcher =
                threads.writer("slow", new Pace(2, 1, Duration.ZERO), (connection, jobs) -> {
                    Rows.query(connection, "select pg_sleep(0.002)", row -> true);
                    if (jobs.contains(0)) {
                        waiting.complete(true);
                        released.join();
                    }
                    return jobs;
                });
        IntStream.rangeClosed(1, 200).forEach(job -> batcher.submit(job).join());

        CompletableFuture<Integer> first = batcher.submit(0);
        waiting.join();
        try {
            assertThat(batcher.submit(1)).succeedsWithin(Request.PATIENCE).isEqualTo(1);
        } finally {
            released.complete(true);
        }
        assertThat(first.join()).isZero();
    }

    @Test
    void aMissingTableIsAnOutageSinceARestoreLooksSo() {
        assertThatThrownBy(() -> database.jdbc(connection -> Rows.update(connection, "delete from not_yet_restored")))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.ground()).isEqualTo(Refusal.Ground.UNAVAILABLE))
                .hasMessageContaining("restore");
    }

    @Test
    void aWarningThatIsNotAboutTheStandbyFailsNothing() {
        Database.Work<Integer> warn =
                connection -> Rows.update(connection, "do $$ begin raise warning 'Heed me'; end $$");

        assertThat(database.jdbc(warn)).isZero();
        assertThat(database.transactionHere(() -> database.jdbc(warn))).isZero();
    }

    /** A deferred trigger makes the commit itself outlast the driver's timeout and the watchdog's. */
    @Test
    void aTransactionThatIsAllowedLongerMayAlsoCommitSlowly() {
        AtomicBoolean committed = new AtomicBoolean();

        database.transactionHere(() -> {
            database.allow(Duration.ofMinutes(1));
            database.afterCommit(() -> committed.set(true));
            return database.jdbc(connection -> Rows.update(connection, """
                    create temporary table slow (n int) on commit drop;
                    create or replace function pg_temp.dawdle() returns trigger language plpgsql
                        as 'begin perform pg_sleep(5.1); return null; end';
                    create constraint trigger dawdle after insert on slow initially deferred
                        for each row execute function pg_temp.dawdle();
                    insert into slow values (1)
                    """));
        });

        assertThat(committed).isTrue();
    }

    @Test
    void nothingFollowsATransactionThatFails() {
        AtomicBoolean committed = new AtomicBoolean();

        assertThatThrownBy(() -> database.transactionHere(() -> {
                    database.afterCommit(() -> committed.set(true));
                    throw Refusal.notFound("Changed my mind.");
                }))
                .hasMessage("Changed my mind.");
        assertThat(committed).isFalse();
    }
}
