package io.gridplay.players;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The players who were banned or deleted, and whose games have yet to be seen to. A replica claims one for a step by
 * putting its due time off, so that another takes over if that replica dies.
 */
@Singleton
class DepartureQueue {
    private static final String ADD = """
            insert into departure (player) values (?)
            on conflict (player) do update set (due_at, before_serial, last_pass) = (default, default, default)
            """;

    private static final String FIRST_DUE =
            "select player from departure where due_at <= now() order by due_at limit 1";

    private static final String CLAIM = """
            update departure d set due_at = clock_timestamp() + interval '10 seconds'
            where player = (%s for update skip locked)
            returning *, (select deleted_at is not null from player where id = d.player) as deleted
            """.formatted(FIRST_DUE);

    private static final String PUT_BACK = """
            update departure
            set due_at = clock_timestamp() + ? * interval '1 millisecond', before_serial = ?::bigint, last_pass = ?
            where player = ? and due_at = ?
            """;

    /**
     * @param until the due time that the claim set. If the row has another by now, the claim is void.
     * @param beforeSerial null at the start of a pass
     */
    record Claim(
            UUID player,
            boolean deleted,
            Instant until,
            @Nullable Long beforeSerial,
            boolean lastPass) {}

    private final Database database;

    DepartureQueue(Database database) {
        this.database = database;
    }

    /** In the transaction that bans or deletes them. */
    void add(UUID player) {
        update(ADD, player);
    }

    void remove(UUID player) {
        update("delete from departure where player = ?", player);
    }

    /** The one that has waited longest, so that a player with many games holds up nobody else. */
    Optional<Claim> claim() {
        if (database.jdbc(connection -> Rows.query(connection, FIRST_DUE, row -> true))
                .isEmpty()) {
            return Optional.empty();
        }
        return database
                .transactionHere(() -> database.jdbc(connection -> Rows.query(
                        connection,
                        CLAIM,
                        row -> new Claim(
                                row.getObject("player", UUID.class),
                                row.getBoolean("deleted"),
                                Objects.requireNonNull(Rows.instant(row, "due_at")),
                                row.getObject("before_serial", Long.class),
                                row.getBoolean("last_pass")))))
                .stream()
                .findFirst();
    }

    void continueAt(Claim claim, @Nullable Long beforeSerial) {
        update(PUT_BACK, 0, beforeSerial, claim.lastPass(), claim.player(), claim.until());
    }

    void scheduleLastPass(Claim claim, Duration pause) {
        update(PUT_BACK, pause.toMillis(), null, true, claim.player(), claim.until());
    }

    /** False if the claim is void. */
    boolean finish(Claim claim) {
        return update("delete from departure where player = ? and due_at = ?", claim.player(), claim.until()) > 0;
    }

    private int update(String sql, @Nullable Object... arguments) {
        return database.jdbc(connection -> Rows.update(connection, sql, arguments));
    }
}
