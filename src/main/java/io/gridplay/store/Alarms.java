package io.gridplay.store;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.db.Share;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * When games must next be looked at. An alarm is never later than its game's deadline, but may be earlier: most moves
 * put a deadline off, and then write nothing here.
 */
@Singleton
public class Alarms {
    public record Due(UUID gameId, String kind) {}

    /** A claimed alarm rings again after this long, in case its replica has died. */
    private static final Duration LEASE = Duration.ofSeconds(4);

    private static final String CLAIM = """
            update game_alarm a set at = ?
            where game_id = any(array(
                select game_id from game_alarm where at <= ? order by at limit ? for update skip locked))
            returning game_id, (select kind from game g where g.id = a.game_id)
            """;

    private static final String COUNT_DUE =
            "select count(*) from (select from game_alarm where at <= ? order by at limit 10000) due";

    private final Database database;

    Alarms(Database database) {
        this.database = database;
    }

    /** Those that nobody has claimed, up to 10,000. */
    public CompletableFuture<Integer> countDueBy(Instant time) {
        return database.query(
                Share.ofService("metrics"),
                () -> database.jdbc(connection -> Rows.query(connection, COUNT_DUE, row -> row.getInt(1), time))
                        .get(0));
    }

    /** Replicas that claim at once get different alarms. */
    public List<Due> claim(Instant now, int limit) {
        return database.jdbc(connection -> Rows.query(
                connection,
                CLAIM,
                row -> new Due(row.getObject(1, UUID.class), row.getString(2)),
                now.plus(LEASE),
                now,
                limit));
    }
}
