package io.gridplay.tictactoe.seek;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.players.Player;
import io.gridplay.players.PlayerListener;
import io.gridplay.results.ResultListener;
import io.gridplay.results.Settlement;
import io.gridplay.store.GameResult;
import io.gridplay.tictactoe.TicTacToe;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The rows of waiting seeks. Pairing removes a row at once; the result of its game does when it ends another way. */
@Singleton
class SeekTable implements ResultListener, PlayerListener {
    /** Whether the seek {@code s} can still be taken up. */
    static final String IS_OPEN = """
            s.expires_at > clock_timestamp()
            and (select status = 'waiting' from game where id = s.game_id)
            and (select not banned and deleted_at is null from player where id = s.player)
            """;

    record Waiting(UUID gameId, String pool, @Nullable Integer ratingGap) {}

    private static final String OF_PLAYER =
            "select game_id, pool, rating_gap from tictactoe_seek s where player = ? and " + IS_OPEN;

    private static final String NEXT = """
            (select game_id, abs(s.points - me.points) as distance, serial from tictactoe_seek s
             where s.pool = me.pool and s.bot = me.bot and s.points between %s
               and s.lowest <= me.points and s.highest >= me.points
               and s.player <> me.player and s.game_id <> all (me.passed) and %s
             order by s.points %s limit 1)
            """;

    private static final String NEAREST = """
            select game_id
            from (values (?::uuid, ?::boolean, ?::text, ?::integer, ?::integer, ?::integer, ?::uuid[]))
                 me (player, bot, pool, points, lowest, highest, passed),
                 lateral (%s union all %s) neighbours
            order by distance, serial limit 1
            """.formatted(
                    NEXT.formatted("me.points and me.highest", IS_OPEN, "asc"),
                    NEXT.formatted("me.lowest and me.points - 1", IS_OPEN, "desc"));

    private static final String INSERT = """
            insert into tictactoe_seek (game_id, expires_at, player, bot, group_name, pool, rating, rating_gap, points, lowest, highest)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            """;

    private static final String COUNT = "select count(*) from tictactoe_seek where expires_at > now()";

    private final Database database;

    SeekTable(Database database) {
        this.database = database;
    }

    /** Until this transaction ends, so that two seeks that arrive together cannot miss each other. */
    void lockPool(String pool) {
        database.jdbc(connection ->
                Rows.query(connection, "select pg_advisory_xact_lock(hashtextextended(?, 0))", row -> true, pool));
    }

    int count() {
        return database.jdbc(connection -> Rows.query(connection, COUNT, row -> row.getInt(1)))
                .get(0);
    }

    List<Waiting> ofPlayer(UUID player) {
        return database.jdbc(connection -> Rows.query(
                connection,
                OF_PLAYER,
                row -> new Waiting(row.getObject(1, UUID.class), row.getString(2), row.getObject(3, Integer.class)),
                player));
    }

    /** The game of the seek that is nearest in rating among those that both gaps allow, apart from some games. */
    @Nullable
    UUID nearest(Seeker seeker, List<UUID> passed) {
        List<UUID> found = database.jdbc(connection -> Rows.query(
                connection,
                NEAREST,
                row -> row.getObject(1, UUID.class),
                seeker.player(),
                seeker.bot(),
                seeker.pool(),
                seeker.points(),
                seeker.lowest(),
                seeker.highest(),
                passed.toArray(UUID[]::new)));
        return found.isEmpty() ? null : found.get(0);
    }

    void insert(UUID gameId, Instant expiresAt, Seeker seeker) {
        database.jdbc(connection -> Rows.update(
                connection,
                INSERT,
                gameId,
                expiresAt,
                seeker.player(),
                seeker.bot(),
                requireNonNullElse(seeker.group(), ""),
                seeker.pool(),
                seeker.rating(),
                seeker.ratingGap(),
                seeker.points(),
                seeker.lowest(),
                seeker.highest()));
    }

    void delete(UUID... gameIds) {
        database.jdbc(connection ->
                Rows.update(connection, "delete from tictactoe_seek where game_id = any (?)", (Object) gameIds));
    }

    @Override
    public void settle(List<Settlement> settlements) {
        UUID[] neverBegun = settlements.stream()
                .map(Settlement::result)
                .filter(result -> result.kind().equals(TicTacToe.RULES.kind()) && !result.started())
                .map(GameResult::gameId)
                .toArray(UUID[]::new);
        if (neverBegun.length > 0) {
            delete(neverBegun);
        }
    }

    @Override
    public void changed(Player before, Player after) {
        if (before.bot() != after.bot()) {
            database.jdbc(connection -> Rows.update(
                    connection, "update tictactoe_seek set bot = ? where player = ?", after.bot(), after.id()));
        }
    }
}
