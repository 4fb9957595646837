package io.gridplay.store;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** The statements that go over all the games of one player. */
@Singleton
public class SeatTable {
    /** A game concerns others while it is unfinished, and has another player or waits for one. */
    public record Seated(UUID id, String kind, long serial, boolean concernsOthers) {}

    /** The games of one call may have long logs. */
    private static final Duration TIME_TO_DELETE = Duration.ofMinutes(1);

    private static final String BEFORE = """
            select s.*, (select finished_at is null and (cardinality(players) > 1 or status = 'waiting')
                         from game where id = s.game_id) as concerns_others
            from unnest(?::text[]) as wanted(kind), lateral (
                select game_id, kind, serial from seat
                where player = ? and kind = wanted.kind and serial < ? order by serial desc limit ?
            ) s
            order by s.serial desc limit ?
            """;

    private static final String LOCK = "select 1 from game where id = any(?) order by id for update";

    private static final String VACATE = """
            delete from seat where ctid = any(array(
                select (select ctid from seat where player = ? and kind = n.kind and serial = n.serial)
                from unnest(?::text[], ?::bigint[]) as n(kind, serial)
            ))
            """;

    private static final String DESERTED = """
            select id from game g where id = any(?) and (
                select true from seat s where s.player = any(g.players) and s.kind = g.kind and s.serial = g.serial limit 1
            ) is null
            """;

    private final Database database;
    private final GameTable games;

    SeatTable(Database database, GameTable games) {
        this.database = database;
        this.games = games;
    }

    /** A player's games from before a serial number, newest first. */
    public List<Seated> before(UUID player, List<String> kinds, long serial, int limit) {
        return database.jdbc(connection -> Rows.query(
                connection,
                BEFORE,
                row -> new Seated(
                        row.getObject("game_id", UUID.class),
                        row.getString("kind"),
                        row.getLong("serial"),
                        row.getBoolean("concerns_others")),
                kinds.toArray(String[]::new),
                player,
                serial,
                limit,
                limit));
    }

    /** Takes games off a player's list, and deletes those that are then on nobody's. It needs a transaction. */
    public void vacate(UUID player, List<Seated> seated) {
        Object ids = seated.stream().map(Seated::id).toArray(UUID[]::new);
        String[] kinds = seated.stream().map(Seated::kind).toArray(String[]::new);
        long[] serials = seated.stream().mapToLong(Seated::serial).toArray();
        database.allow(TIME_TO_DELETE);
        games.delete(database.jdbc(connection -> {
            Rows.query(connection, LOCK, row -> true, ids);
            Rows.update(connection, VACATE, player, kinds, serials);
            return Rows.query(connection, DESERTED, row -> row.getObject(1, UUID.class), ids);
        }));
    }
}
