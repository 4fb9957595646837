package io.gridplay.store;

import static java.util.Objects.requireNonNull;

import io.gridplay.db.BatchStatement;
import io.gridplay.db.Column;
import io.gridplay.db.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns of the game table: the statements that write, insert and read it are all made from these lists. */
final class GameColumns {
    private GameColumns() {}

    /** Those that only an insert sets. */
    static <R> List<Column<R>> fixed(Function<R, GameRow> rowOf) {
        Function<R, Origin> origin = row -> rowOf.apply(row).envelope().origin();
        return List.of(
                Column.text("kind", row -> origin.apply(row).kind()),
                Column.time("created_at", row -> origin.apply(row).createdAt()),
                Column.text("invite", row -> origin.apply(row).invite()),
                Column.uuid("old_invite_hash", row -> origin.apply(row).oldInviteHash()),
                Column.text("group_name", row -> origin.apply(row).group()),
                Column.uuid("challenge_id", row -> origin.apply(row).challengeId()));
    }

    /** Those that every write sets. */
    static <R> List<Column<R>> changing(Function<R, GameRow> rowOf) {
        Function<R, Envelope> game = row -> rowOf.apply(row).envelope();
        return List.of(
                Column.bigint("rev", row -> rowOf.apply(row).rev()),
                Column.integer("version", row -> game.apply(row).version()),
                Column.integer("actions", row -> game.apply(row).actions()),
                Column.time("changed_at", row -> game.apply(row).changedAt()),
                Column.bytes("tail", row -> rowOf.apply(row).tail().entries()),
                Column.integer("unapplied", row -> rowOf.apply(row).tail().unapplied()),
                Column.integer("segments", row -> rowOf.apply(row).tail().segments()));
    }

    /** Those that change only a few times in a game. {@link Envelope#isAtSameStage} covers all but the alarm. */
    static <R> List<Column<R>> seldomChanging(Function<R, GameRow> rowOf) {
        Function<R, Envelope> game = row -> rowOf.apply(row).envelope();
        return List.of(
                Column.uuids("players", row -> game.apply(row).players()),
                Column.text("status", row -> game.apply(row).status()),
                Column.time("started_at", row -> game.apply(row).startedAt()),
                Column.time("finished_at", row -> game.apply(row).finishedAt()),
                Column.uuid("next_game_id", row -> game.apply(row).nextGameId()),
                Column.bool("ended_by_restart", row -> game.apply(row).isEndedByRestart()),
                Column.time("alarm", row -> rowOf.apply(row).alarm()));
    }

    static <R> List<Column<R>> all(Function<R, GameRow> rowOf) {
        return concat(List.of(
                List.of(Column.uuid("id", row -> rowOf.apply(row).envelope().id())),
                fixed(rowOf),
                changing(rowOf),
                seldomChanging(rowOf),
                List.of(Column.bytes("state", row -> rowOf.apply(row).state()))));
    }

    static <R> List<Column<R>> concat(List<List<Column<R>>> lists) {
        return lists.stream().flatMap(List::stream).toList();
    }

    /** What {@link #read} takes, of a table called g. */
    static final String SELECTED = BatchStatement.Part.join(all(Function.identity()), column -> "g." + column.name());

    /**
     * Joins g by its id. A plain "=" would also let the planner walk the whole index, which it prefers while the table
     * is nearly empty, and that plan would stay cached as the table grew.
     */
    static String withId(String id) {
        return "g.id = any(array[" + id + "])";
    }

    /** Null if an outer join found no game. */
    static @Nullable GameRow readIfFound(ResultSet row) throws SQLException {
        return row.getLong("rev") == 0 && row.wasNull() ? null : read(row);
    }

    static GameRow read(ResultSet row) throws SQLException {
        Origin origin = new Origin(
                row.getObject("id", UUID.class),
                row.getString("kind"),
                requireNonNull(Rows.instant(row, "created_at")),
                row.getString("invite"),
                row.getObject("old_invite_hash", UUID.class),
                row.getString("group_name"),
                row.getObject("challenge_id", UUID.class));
        UUID nextGameId = row.getObject("next_game_id", UUID.class);
        Envelope envelope = new Envelope(
                origin,
                List.of((UUID[]) row.getArray("players").getArray()),
                row.getInt("version"),
                row.getInt("actions"),
                row.getString("status"),
                requireNonNull(Rows.instant(row, "changed_at")),
                Rows.instant(row, "started_at"),
                Rows.instant(row, "finished_at"),
                nextGameId == null ? null : new Envelope.Restart(nextGameId, row.getBoolean("ended_by_restart")));
        LogTail tail = new LogTail(row.getBytes("tail"), row.getInt("unapplied"), row.getInt("segments"));
        return new GameRow(envelope, row.getLong("rev"), row.getBytes("state"), tail, Rows.instant(row, "alarm"));
    }
}
