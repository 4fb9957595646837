package io.gridplay.store;

import static java.util.Objects.requireNonNull;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.engine.Seat;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Reads the segments of games' logs, on this thread. 1.0.0 wrote a row for each entry, and those are read too. */
@Singleton
public class LogTable {
    /** In the entries of 1.0.0, which did not store who made them. */
    public static final Seat SEAT_UNKNOWN = new Seat(-1);

    public record Checkpoint(int version, Instant at, byte[] state) {}

    // A segment is filed under its last version, so the range ends with the first one that lies beyond it.
    private static final String ENTRIES = """
            select version, at, entries, request_key, request_hash, reply_version, facts from game_log
            where game_id = ? and version >= ? and version <= coalesce(
                (select version from game_log where game_id = ? and version > ? order by version limit 1), ?)
            order by version, actions
            """;

    private static final String CHECKPOINT = """
            select version, at, checkpoint from game_log
            where game_id = ? and version <= ? and checkpoint is not null order by version desc limit 1
            """;

    private final Database database;

    LogTable(Database database) {
        this.database = database;
    }

    /** The entries from version {@code first} to {@code last} that have left the game's tail, oldest first. */
    public List<LogEntry> entries(UUID gameId, int first, int last) {
        return database
                .jdbc(connection -> Rows.query(connection, ENTRIES, LogTable::read, gameId, first, gameId, last, last))
                .stream()
                .flatMap(List::stream)
                .filter(entry -> entry.version() >= first && entry.version() <= last)
                .toList();
    }

    /** The latest stored state at or before a version. Empty if the game has been deleted. */
    public Optional<Checkpoint> checkpoint(UUID gameId, int version) {
        Rows.Reader<Checkpoint> reader = row -> new Checkpoint(
                row.getInt("version"), requireNonNull(Rows.instant(row, "at")), row.getBytes("checkpoint"));
        return database.jdbc(connection -> Rows.query(connection, CHECKPOINT, reader, gameId, version)).stream()
                .findFirst();
    }

    private static List<LogEntry> read(ResultSet row) throws SQLException {
        int version = row.getInt("version");
        byte[] entries = row.getBytes("entries");
        if (entries != null) {
            return LogFormat.read(entries, version);
        }
        UUID key = row.getObject("request_key", UUID.class);
        return List.of(new LogEntry(
                version,
                requireNonNull(Rows.instant(row, "at")),
                SEAT_UNKNOWN,
                key == null ? null : new RequestKey(key.getLeastSignificantBits(), row.getLong("request_hash")),
                row.getObject("reply_version", Integer.class),
                row.getBytes("facts")));
    }
}
