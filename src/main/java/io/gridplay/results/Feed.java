package io.gridplay.results;

import static java.util.stream.Collectors.toMap;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.db.Threads;
import io.gridplay.engine.Refusal;
import io.gridplay.store.GameResult;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The settled results, in order. A reader's place is the row that it had last, and that row must still be there: so
 * neither pruning nor a restore can pass for an unbroken feed. The oldest row is kept for that alone, and never served.
 */
@Singleton
public class Feed {
    private static final Duration PRUNING_PAUSE = Duration.ofMinutes(1);
    private static final int PRUNED_AT_ONCE = 5000;

    private static final String ROWS =
            "select position, (extract(epoch from settled_at) * 1000000)::bigint as stamp, body from game_result ";

    /** "Is not null" would tempt the planner to walk the whole index of external ids. */
    private static final String EXTERNAL_IDS =
            "select id, external_id from player where id = any(?) and coalesce(external_id, '') <> ''";

    private static final String PRUNE = """
            with last as (
                select max(position) as position
                from (select position, settled_at from game_result order by position limit %s) as oldest
                where settled_at < now() - interval '30 days'
            ), emptied as (
                update game_result set body = '' where position = (select position from last) and body <> ''
            )
            delete from game_result where position < (select position from last)
            """.formatted(PRUNED_AT_ONCE + 1);

    /** A row of the feed. Its stamp is when it was settled, since positions are given out again after a restore. */
    public record Place(long position, long stamp) {}

    /** Some results, with the external ids of those of their players who have one. */
    public record Batch(List<GameResult> results, Map<UUID, String> externalIds, Place end) {}

    private record Row(Place place, String body) {}

    private final Database database;

    Feed(Database database) {
        this.database = database;
    }

    void start(@Observes StartupEvent event, Threads threads) {
        threads.repeat("feed-pruner", PRUNING_PAUSE, this::prune);
    }

    public Place end() {
        return database.jdbc(connection -> Rows.query(connection, ROWS + "order by position desc limit 1", Feed::read))
                .get(0)
                .place();
    }

    /** From the oldest, if there is no place. */
    public Batch after(@Nullable Place place, int limit) {
        return database.jdbc(connection -> {
            List<Row> rows = Rows.query(
                    connection,
                    ROWS + "where position >= ? order by position limit ?",
                    Feed::read,
                    place == null ? 0 : place.position(),
                    limit + 1);
            if (place != null && (rows.isEmpty() || !rows.get(0).place().equals(place))) {
                throw new Refusal(
                        Refusal.Ground.GONE,
                        "cursor-expired",
                        "Results after this cursor are more than 30 days old, or the database was restored to before it."
                                + " Start again with no cursor, or with cursor=latest.");
            }
            List<GameResult> results = rows.stream()
                    .skip(1)
                    .map(row -> GameResult.fromJson(row.body()))
                    .toList();
            return new Batch(
                    results,
                    results.isEmpty() ? Map.of() : externalIdsIn(results, connection),
                    rows.get(rows.size() - 1).place());
        });
    }

    void prune() {
        int pruned;
        do {
            pruned = database.transactionHere(() -> database.jdbc(connection -> Rows.update(connection, PRUNE)));
        } while (pruned == PRUNED_AT_ONCE);
    }

    /** Looked up at each reading, so that a deleted player's is stored nowhere. */
    private static Map<UUID, String> externalIdsIn(List<GameResult> results, Connection connection)
            throws SQLException {
        Object ids = results.stream()
                .flatMap(result -> result.players().stream())
                .map(GameResult.Participant::id)
                .distinct()
                .toArray(UUID[]::new);
        return Rows.query(
                        connection, EXTERNAL_IDS, row -> Map.entry(row.getObject(1, UUID.class), row.getString(2)), ids)
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private static Row read(ResultSet row) throws SQLException {
        return new Row(new Place(row.getLong("position"), row.getLong("stamp")), row.getString("body"));
    }
}
