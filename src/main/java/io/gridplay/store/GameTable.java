package io.gridplay.store;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import jakarta.inject.Singleton;
import jakarta.ws.rs.DELETE;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The statements on games that are not batched. They run on this thread, in its transaction if it has one. */
@Singleton
public class GameTable {
    /** Up to {@code limit} games from before a serial number. The reader already has those at the known revs. */
    public record Listing(List<String> statuses, long before, int limit, Set<Long> knownRevs) {}

    /** Games are numbered in the order of their creation. {@code row} is null if its rev was known. */
    public record Numbered(long serial, long rev, @Nullable GameRow row) {}

    /** The game that a key created, and a hash of the request that did. */
    public record Created(UUID gameId, long request) {}

    private static final String BY_ID = "select " + GameColumns.SELECTED + " from game g where id = ?";

    private static final String OF_PLAYER = """
            select s.serial, g.rev as listed_rev, news.*
            from seat s join game g on %s left join lateral (select %s where g.rev <> all(?)) news on true
            where s.player = ? and s.kind = ? and s.serial < ? and g.status = any(?)
            order by s.serial desc limit ?
            """.formatted(GameColumns.withId("s.game_id"), GameColumns.SELECTED);

    private static final String DELETE = """
            with games as (delete from game where id = any(?) returning players, kind, serial), seats as (
                delete from seat s using games g
                where s.player = any(g.players) and s.kind = g.kind and s.serial = g.serial
            )
            delete from game_log where game_id = any(?)
            """;

    /** Later than any game will last, and within what PostgreSQL takes. */
    public static final Instant FOR_EVER = Instant.parse("9999-01-01T00:00:00Z");

    private final Database database;

    GameTable(Database database) {
        this.database = database;
    }

    public @Nullable GameRow read(UUID id) {
        return first(database.jdbc(connection -> Rows.query(connection, BY_ID, GameColumns::read, id)));
    }

    /** Nothing else can change the game until this transaction ends. */
    public @Nullable GameRow lock(UUID id) {
        return first(database.jdbc(
                connection -> Rows.query(connection, BY_ID + " for no key update", GameColumns::read, id)));
    }

    /** Locks the row, so that the commit waits for a synchronous standby, as the first attempt's may not have. */
    public @Nullable Created createdWith(Inserter.CreateKey key) {
        return first(database.jdbc(connection -> Rows.query(
                connection,
                "select id, create_hash from game where create_key = ? for key share",
                row -> new Created(row.getObject(1, UUID.class), row.getLong(2)),
                key.id())));
    }

    /** A player's games, newest first. */
    public List<Numbered> ofPlayer(UUID player, String kind, Listing wanted) {
        return database.jdbc(connection -> Rows.query(
                connection,
                OF_PLAYER,
                row -> new Numbered(row.getLong("serial"), row.getLong("listed_rev"), GameColumns.readIfFound(row)),
                wanted.knownRevs().toArray(Long[]::new),
                player,
                kind,
                wanted.before(),
                wanted.statuses().toArray(String[]::new),
                wanted.limit()));
    }

    /** Has retention pass the game by until then; null hands it back. */
    public void keep(UUID id, @Nullable Instant until) {
        database.jdbc(connection ->
                Rows.update(connection, "update game set keep_until = ?::timestamptz where id = ?", until, id));
    }

    /** The games must be locked already, so that this statement sees all of their logs. */
    public void delete(List<UUID> ids) {
        UUID[] array = ids.toArray(UUID[]::new);
        database.jdbc(connection -> Rows.update(connection, DELETE, array, array));
    }

    private static <T> @Nullable T first(List<T> rows) {
        return rows.isEmpty() ? null : rows.get(0);
    }
}
