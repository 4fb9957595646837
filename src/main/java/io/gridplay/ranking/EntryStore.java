package io.gridplay.ranking;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.ranking.PlayerEntries.Row;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Loads players' entries under their players' locks, and stores what became of them. */
final class EntryStore {
    // Two statements in one round trip: only the second sees what was committed while the first waited for a lock.
    private static final String LOCK_AND_LOAD = """
            select id, bot, banned, deleted_at is not null from player where id = any (?) order by id for no key update;
            select player, automated, list, division, sort_key, details from ranking_entry where player = any (?)
            """;
    private static final String IN_LISTS = LOCK_AND_LOAD + "and list = any (?)";

    private static final Comparator<Row> LOCK_ORDER = Comparator.comparing(Row::division)
            .thenComparing(Row::position)
            .thenComparing(row -> row.details() != null);

    private final Database database;

    EntryStore(Database database) {
        this.database = database;
    }

    /** Their entries in some lists, or with null in all. */
    Map<UUID, PlayerEntries> lock(Collection<UUID> players, @Nullable Collection<String> lists) {
        return database.jdbc(connection -> lock(connection, players, lists));
    }

    private static Map<UUID, PlayerEntries> lock(
            Connection connection, Collection<UUID> players, @Nullable Collection<String> lists) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(lists == null ? LOCK_AND_LOAD : IN_LISTS)) {
            UUID[] ids = players.toArray(UUID[]::new);
            statement.setObject(1, ids);
            statement.setObject(2, ids);
            if (lists != null) {
                statement.setObject(3, lists.toArray(String[]::new));
            }
            statement.execute();
            Map<UUID, PlayerEntries> loaded = new HashMap<>();
            for (ResultSet row = statement.getResultSet(); row.next(); ) {
                UUID id = row.getObject(1, UUID.class);
                loaded.put(id, new PlayerEntries(id, row.getBoolean(2), row.getBoolean(3), row.getBoolean(4)));
            }
            statement.getMoreResults();
            for (ResultSet row = statement.getResultSet(); row.next(); ) {
                PlayerEntries entries = loaded.get(row.getObject(1, UUID.class));
                if (entries != null) {
                    Position position = Position.fromSortKey(row.getBytes(5));
                    entries.load(row.getBoolean(2), row.getString(3), row.getString(4), position, row.getString(6));
                }
            }
            return loaded;
        }
    }

    void save(Collection<PlayerEntries> players) {
        List<Row> rows = players.stream()
                .flatMap(entries -> entries.changes().stream())
                .sorted(LOCK_ORDER)
                .toList();
        if (rows.isEmpty()) {
            return;
        }
        database.jdbc(connection -> Rows.query(
                connection,
                "select ranking_write(?, ?, ?, ?, ?, ?)",
                row -> true,
                rows.stream().map(Row::player).toArray(UUID[]::new),
                rows.stream().map(Row::automated).toArray(Boolean[]::new),
                rows.stream().map(Row::list).toArray(String[]::new),
                rows.stream().map(Row::division).toArray(String[]::new),
                rows.stream().map(row -> row.position().toSortKey()).toArray(byte[][]::new),
                rows.stream().map(Row::details).toArray(String[]::new)));
    }
}
