package io.gridplay.results;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.db.BatchStatement;
import io.gridplay.db.Column;
import io.gridplay.db.Database;
import io.gridplay.db.DatabaseClock;
import io.gridplay.db.Rows;
import io.gridplay.db.Threads;
import io.gridplay.store.GameResult;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.TimeGauge;
import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Moves the results of finished games into the feed, and hands them to the listeners in the same transaction. One
 * replica does so at a time, which gives consecutive positions in the order of their commits; a sequence would not.
 */
@Singleton
public class Settler {
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final int BATCH = 500;

    private static final String OLDEST_WAITING = "select body from unsettled_result order by id limit 1";

    private static final String LOCK = "select last_position from result_counter where one for update";

    private static final String TAKE = """
            with taken as (
                delete from unsettled_result where id = any(array(select id from unsettled_result order by id limit %s))
                returning id, body
            )
            select body from taken order by id
            """.formatted(BATCH);

    private static final BatchStatement.Part<Settlement> PUBLISH = BatchStatement.Part.of(
            """
            with published as (insert into game_result ({names}) select {values} from {rows} returning position)
            update result_counter set last_position = (select max(position) from published) where one returning 1
            """,
            List.of(
                    Column.bigint("position", Settlement::position),
                    Column.text("body", settlement -> settlement.result().toJson())));

    private final Database database;
    private final List<ResultListener> listeners;
    private volatile @Nullable Instant oldestWaiting;

    Settler(Database database, @All List<ResultListener> listeners) {
        this.database = database;
        this.listeners = listeners;
    }

    void start(@Observes StartupEvent event, Threads threads, DatabaseClock clock, MeterRegistry meters) {
        TimeGauge.builder("gridplay.results.lag", () -> lagAt(clock.instant()).toMillis(), TimeUnit.MILLISECONDS)
                .description("The age of the oldest result that is not settled")
                .register(meters);
        threads.repeat("settler", PAUSE, this::settleAll);
    }

    /** Keeps every settler out until this thread's transaction ends. */
    public void lock() {
        database.jdbc(connection -> Rows.query(connection, LOCK, row -> true));
    }

    private void settleAll() {
        boolean mayHaveMore = true;
        while (mayHaveMore && isAnyWaiting()) {
            mayHaveMore = database.transactionHere(() -> database.jdbc(this::settleBatch)) == BATCH;
        }
    }

    private boolean isAnyWaiting() {
        List<GameResult> oldest = database.jdbc(
                connection -> Rows.query(connection, OLDEST_WAITING, row -> GameResult.fromJson(row.getString(1))));
        oldestWaiting = oldest.isEmpty() ? null : oldest.get(0).finishedAt();
        return !oldest.isEmpty();
    }

    private Duration lagAt(Instant now) {
        return Duration.between(requireNonNullElse(oldestWaiting, now), now);
    }

    /** Gives how many it settled: none while another replica is at it. */
    private int settleBatch(Connection connection) throws SQLException {
        List<Long> last = Rows.query(connection, LOCK + " skip locked", row -> row.getLong(1));
        if (last.isEmpty()) {
            return 0;
        }
        List<Settlement> settlements = Rows.query(
                connection,
                TAKE,
                row -> new Settlement(last.get(0) + row.getRow(), GameResult.fromJson(row.getString(1))));
        if (!settlements.isEmpty()) {
            listeners.forEach(listener -> listener.settle(settlements));
            new BatchStatement().add(PUBLISH, settlements).run(connection, row -> true);
        }
        return settlements.size();
    }
}
