package io.gridplay.players;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.db.Threads;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether what this replica has read about a player still holds. Each change to a player or their tokens leaves a
 * row, which every replica polls for. A replica whose polls are late vouches for nothing, so a revocation is in force
 * everywhere within {@link #TRUST}, whatever is lost or frozen. Times are those of {@link System#nanoTime}.
 */
@Singleton
class PlayerChanges {
    private static final Duration TRUST = Duration.ofMillis(1500);
    private static final Duration PAUSE = Duration.ofMillis(400);
    private static final Duration KEPT_FOR = Logins.CACHED_FOR.multipliedBy(2);

    private static final String SINCE_SNAPSHOT = """
            select pg_current_snapshot()::text, array(
                select player from player_change
                where xid >= pg_snapshot_xmin(?::pg_snapshot) and not pg_visible_in_snapshot(xid, ?::pg_snapshot)
            )
            """;

    private static final String PRUNE = """
            delete from player_change where at < now() - interval '%s seconds'
            """.formatted(KEPT_FOR.toSeconds());

    private record Poll(String snapshot, List<UUID> changed) {}

    private final Database database;

    private final Cache<UUID, Long> noticedAt = Caffeine.newBuilder()
            .expireAfterWrite(KEPT_FOR)
            .executor(Runnable::run)
            .build();

    private volatile long polledAt = System.nanoTime() - TRUST.toNanos();

    /** Changes from before this may have been missed. */
    private volatile long completeSince = System.nanoTime();

    /** Only the polling thread uses it. */
    private @Nullable String snapshot;

    PlayerChanges(Database database) {
        this.database = database;
    }

    void start(@Observes StartupEvent event, Threads threads) {
        threads.repeat("player-changes", PAUSE, this::poll);
        threads.repeat("player-changes-pruner", KEPT_FOR, this::prune);
    }

    /** In the transaction that makes the change. */
    void record(UUID player) {
        database.jdbc(connection -> Rows.update(connection, "insert into player_change (player) values (?)", player));
        database.afterCommit(() -> noticedAt.put(player, System.nanoTime()));
    }

    boolean isKnownUnchanged(UUID player, long since) {
        if (System.nanoTime() - polledAt >= TRUST.toNanos() || since - completeSince <= 0) {
            return false;
        }
        Long noticed = noticedAt.getIfPresent(player);
        return noticed == null || since - noticed > 0;
    }

    private void prune() {
        database.transactionHere(() -> database.jdbc(connection -> Rows.update(connection, PRUNE)));
    }

    private void poll() {
        long started = System.nanoTime();
        // After a long gap, rows may have been pruned unseen.
        String previous = started - polledAt < Logins.CACHED_FOR.toNanos() ? snapshot : null;
        // It stays null if this poll fails: the next may reach another server, which reuses transaction ids.
        snapshot = null;
        Poll poll = database.jdbc(connection -> Rows.query(
                        connection,
                        SINCE_SNAPSHOT,
                        row -> new Poll(row.getString(1), List.of((UUID[])
                                row.getArray(2).getArray())),
                        previous,
                        previous))
                .get(0);
        long now = System.nanoTime();
        poll.changed().forEach(player -> noticedAt.put(player, now));
        if (previous == null) {
            completeSince = now;
        }
        snapshot = poll.snapshot();
        polledAt = started;
    }
}
