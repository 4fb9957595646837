package io.gridplay.tictactoe.rating;

import static java.util.Objects.requireNonNull;

import io.gridplay.db.BatchStatement;
import io.gridplay.db.Column;
import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The rows of ratings. Only the holder of the settler's lock writes them. */
final class RatingTable {
    /** A variant goes by its name. */
    record RatingKey(UUID player, String variant) {}

    /** {@code provisionalAt} is null unless it is ranked among the established */
    record Row(RatingKey key, Rating rating, @Nullable Instant provisionalAt) {}

    private static final String READ = """
            select r.* from unnest(?::uuid[], ?::text[]) wanted (player, variant),
                lateral (select * from tictactoe_rating where player = wanted.player and variant = wanted.variant limit 1) r
            """;

    private static final BatchStatement.Part<Row> SAVE = BatchStatement.Part.of(
            """
            insert into tictactoe_rating ({names})
            select * from (select {values} from {rows}) given ({names})
            where (select true from player where id = given.player)
            on conflict (player, variant) do update
            set (rating, deviation, volatility, played, played_at, provisional_at) = (excluded.rating, excluded.deviation,
                excluded.volatility, excluded.played, excluded.played_at, excluded.provisional_at)
            returning 1
            """,
            List.of(
                    Column.uuid("player", row -> row.key().player()),
                    Column.text("variant", row -> row.key().variant()),
                    Column.real("rating", row -> row.rating().strength().rating()),
                    Column.real("deviation", row -> row.rating().strength().deviation()),
                    Column.real("volatility", row -> row.rating().strength().volatility()),
                    Column.integer("played", row -> row.rating().played()),
                    Column.time("played_at", row -> row.rating().playedAt()),
                    Column.time("provisional_at", Row::provisionalAt)));

    private final Database database;

    RatingTable(Database database) {
        this.database = database;
    }

    /** Those that exist. */
    List<Row> read(Collection<RatingKey> keys) {
        return query(
                READ,
                keys.stream().map(RatingKey::player).toArray(UUID[]::new),
                keys.stream().map(RatingKey::variant).toArray(String[]::new));
    }

    List<Row> ofPlayer(UUID player) {
        return query("select * from tictactoe_rating where player = ?", player);
    }

    /** Some of those that are still ranked among the established, though idleness has made them provisional. */
    List<Row> lapsed(Instant now, int limit) {
        return query(
                "select * from tictactoe_rating where provisional_at <= ? order by provisional_at limit ?", now, limit);
    }

    /** Those of a player who has been erased are left out. */
    void save(List<Row> rows) {
        database.jdbc(connection -> new BatchStatement().add(SAVE, rows).run(connection, row -> true));
    }

    void delete(UUID player) {
        database.jdbc(connection -> Rows.update(connection, "delete from tictactoe_rating where player = ?", player));
    }

    private List<Row> query(String sql, Object... arguments) {
        return database.jdbc(connection -> Rows.query(connection, sql, RatingTable::toRow, arguments));
    }

    private static Row toRow(ResultSet row) throws SQLException {
        Glicko2 strength =
                new Glicko2(row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility"));
        return new Row(
                new RatingKey(row.getObject("player", UUID.class), row.getString("variant")),
                new Rating(strength, row.getInt("played"), requireNonNull(Rows.instant(row, "played_at"))),
                Rows.instant(row, "provisional_at"));
    }
}
