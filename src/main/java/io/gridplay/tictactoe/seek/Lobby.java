package io.gridplay.tictactoe.seek;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.tictactoe.TicTacToe;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Lists the seeks that are waiting. */
@Singleton
public class Lobby {
    /** Each new seek has a higher {@code serial}. */
    public record Item(
            long serial, Seek seek, UUID player, @Nullable String name, double rating, Instant createdAt) {}

    private static final String PAGE = """
            select serial, (select state from game where id = s.game_id), rating_gap,
                   player, (select name from player where id = s.player), rating,
                   (select created_at from game where id = s.game_id)
            from tictactoe_seek s
            where group_name = ? and bot = ? and serial < ? and %s
            order by serial desc limit ?
            """.formatted(SeekTable.IS_OPEN);

    private final Database database;

    Lobby(Database database) {
        this.database = database;
    }

    /** Newest first, from before a serial number. It runs inside {@link Database#query}. */
    public List<Item> page(@Nullable String group, boolean bots, long before, int limit) {
        return database.jdbc(connection -> Rows.query(
                connection,
                PAGE,
                row -> new Item(
                        row.getLong(1),
                        new Seek(
                                TicTacToe.RULES
                                        .codec()
                                        .decodeState(row.getBytes(2))
                                        .settings(),
                                row.getObject(3, Integer.class)),
                        row.getObject(4, UUID.class),
                        row.getString(5),
                        row.getDouble(6),
                        requireNonNull(Rows.instant(row, "created_at"))),
                requireNonNullElse(group, ""),
                bots,
                before,
                limit));
    }
}
