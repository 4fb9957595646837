package io.gridplay.players;

import io.gridplay.db.BatchStatement;
import io.gridplay.db.Column;
import io.gridplay.db.Database;
import io.gridplay.db.DatabaseClock;
import io.gridplay.db.Threads;
import io.gridplay.engine.Sha256;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Watches the logins behind requests that stay open, such as event streams, for revocation, expiry and deletion. */
@Singleton
public class LastingLogins {
    private static final Duration PAUSE = Duration.ofMillis(400);

    private static final BatchStatement.Part<Login> STILL_GOOD = BatchStatement.Part.of(
            """
            select case when n.hash is null then (select deleted_at is null from player where id = n.player)
                        else (select true from token where hash = n.hash) end
            from {rows} order by n.place
            """,
            List.of(
                    Column.uuid("player", login -> login.player().id()),
                    Column.bytes("hash", login -> login.token() == null ? null : Sha256.of(login.token()))));

    private static final class Watch {
        final Login login;
        final Runnable onEnd;
        long checkedAt;

        Watch(Login login, Runnable onEnd) {
            this.login = login;
            this.onEnd = onEnd;
            checkedAt = login.readAt();
        }
    }

    private final Set<Watch> watches = ConcurrentHashMap.newKeySet();
    private final Database database;
    private final DatabaseClock clock;
    private final PlayerChanges changes;

    LastingLogins(Database database, DatabaseClock clock, PlayerChanges changes) {
        this.database = database;
        this.clock = clock;
        this.changes = changes;
    }

    void start(@Observes StartupEvent event, Threads threads) {
        threads.repeat("lasting-logins", PAUSE, this::check);
    }

    /** Runs {@code onEnd} once the login no longer holds. Gives what stops the watching. */
    public Runnable watch(Login login, Runnable onEnd) {
        Watch watch = new Watch(login, onEnd);
        watches.add(watch);
        return () -> watches.remove(watch);
    }

    private void check() {
        Instant now = clock.instant();
        List<Watch> inDoubt = new ArrayList<>();
        for (Watch watch : watches) {
            if (watch.login.isExpiredAt(now)) {
                end(watch);
            } else if (!changes.isKnownUnchanged(watch.login.player().id(), watch.checkedAt)) {
                inDoubt.add(watch);
            }
        }
        if (!inDoubt.isEmpty()) {
            askDatabase(inDoubt);
        }
    }

    private void askDatabase(List<Watch> inDoubt) {
        long askedAt = System.nanoTime();
        List<Login> logins = inDoubt.stream().map(watch -> watch.login).toList();
        List<Boolean> good = database.jdbc(
                connection -> new BatchStatement().add(STILL_GOOD, logins).run(connection, row -> row.getBoolean(1)));
        for (int i = 0; i < inDoubt.size(); i++) {
            inDoubt.get(i).checkedAt = askedAt;
            if (!good.get(i)) {
                end(inDoubt.get(i));
            }
        }
    }

    private void end(Watch watch) {
        watches.remove(watch);
        watch.onEnd.run();
    }
}
