package io.gridplay.store;

import io.gridplay.db.BatchStatement;
import io.gridplay.db.Batcher;
import io.gridplay.db.Column;
import io.gridplay.db.Database;
import io.gridplay.db.Pace;
import io.gridplay.db.Threads;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Commits the changes of many games in one statement, each on the condition that its game is as it was seen. */
@Singleton
public class GameWriter {
    /** With no update, it only confirms what was seen. */
    public record Write(UUID id, long seenRev, @Nullable Update update) {}

    /**
     * A game's new row, and the rows that go with it.
     *
     * @param writesState false if the stored state stays as it is
     * @param before the envelope that it replaces
     * @param result if it ends the game
     */
    public record Update(
            GameRow row,
            boolean writesState,
            boolean writesAlarm,
            Envelope before,
            List<Segment> segments,
            @Nullable GameResult result) {

        UUID id() {
            return row.envelope().id();
        }

        List<UUID> joiners() {
            List<UUID> players = row.envelope().players();
            return players.subList(before.players().size(), players.size());
        }

        boolean isPlainMove() {
            return !writesAlarm && row.envelope().isAtSameStage(before);
        }
    }

    // A write that changes nothing locks its row all the same: that makes its commit wait for a synchronous standby,
    // so that a retry never confirms what a failover could take back. Skipping locked rows rules out deadlocks.
    private static final BatchStatement.Part<Write> CHECK =
            BatchStatement.Part.of("""
            with checked as materialized (
                select n.id, n.place,
                    n.rev = (select g.rev from game g where g.id = n.id for no key update skip locked) as held
                from {rows}
            ), written as (select id from checked where held)
            """, List.of(Column.uuid("id", Write::id), Column.bigint("rev", Write::seenRev)));

    private static final BatchStatement.Part<Update> UPDATE = updatePart(GameColumns.seldomChanging(Update::row));

    /** For a batch of plain moves, since every column costs both sides CPU. */
    private static final BatchStatement.Part<Update> SHORT_UPDATE = updatePart(List.of());

    private static final String REPORT_MISSES = """
             select %s, missed.place from checked missed left join game g on %s where missed.held is not true
            """.formatted(GameColumns.SELECTED, GameColumns.withId("missed.id"));

    /** A statement costs as much as a dozen of its rows, so under load a short rest saves more than it delays. */
    private static final Pace PACE = new Pace(4, 3, Duration.ofNanos(300_000));

    private final Batcher<Write, RevCheck> batcher;
    private final Database database;

    GameWriter(Threads threads, Database database) {
        batcher = threads.writer("writes", PACE, GameWriter::writeAll);
        this.database = database;
    }

    /** The caller has one write of a game in flight at a time, so no batch holds a game twice. */
    public CompletableFuture<RevCheck> write(Write write) {
        return batcher.submit(write);
    }

    /** In this thread's transaction, which holds the game's lock. */
    public void writeLocked(Write write) {
        if (write.update() != null
                && !database.jdbc(connection -> writeAll(connection, List.of(write)))
                        .get(0)
                        .held()) {
            throw new IllegalStateException("A game changed under its lock");
        }
    }

    static List<RevCheck> writeAll(Connection connection, List<Write> writes) throws SQLException {
        List<Update> updates = new ArrayList<>(writes.size());
        List<Segment> segments = new ArrayList<>();
        List<SideRows.Seating> joiners = new ArrayList<>();
        List<SideRows.Alarm> setAlarms = new ArrayList<>();
        List<SideRows.Alarm> clearedAlarms = new ArrayList<>();
        List<GameResult> results = new ArrayList<>();
        for (Write write : writes) {
            Update update = write.update();
            if (update == null) {
                continue;
            }
            updates.add(update);
            segments.addAll(update.segments());
            update.joiners().forEach(player -> joiners.add(new SideRows.Seating(write.id(), player)));
            if (update.writesAlarm()) {
                Instant at = update.row().alarm();
                (at == null ? clearedAlarms : setAlarms).add(new SideRows.Alarm(write.id(), at));
            }
            if (update.result() != null) {
                results.add(update.result());
            }
        }
        BatchStatement statement = new BatchStatement()
                .add(CHECK, writes)
                .addIfAny(updates.stream().allMatch(Update::isPlainMove) ? SHORT_UPDATE : UPDATE, updates)
                .addIfAny(SideRows.SEGMENTS, segments)
                .addIfAny(SideRows.JOINERS, joiners)
                .addIfAny(SideRows.SET_ALARMS, setAlarms)
                .addIfAny(SideRows.CLEAR_ALARMS, clearedAlarms)
                .addIfAny(SideRows.RESULTS, results)
                .add(REPORT_MISSES);
        return RevCheck.ofAll(connection, statement, writes.size());
    }

    private static BatchStatement.Part<Update> updatePart(List<Column<Update>> more) {
        List<Column<Update>> set = GameColumns.concat(List.of(GameColumns.changing(Update::row), more));
        Column<Update> state = Column.bytes(
                "state", update -> update.writesState() ? update.row().state() : null);
        return BatchStatement.Part.of(
                ", updated as (update game g set %s, state = coalesce(n.state, g.state) from {rows} where %s and %s)"
                        .formatted(
                                BatchStatement.Part.join(set, column -> column.name() + " = " + column.valueIn("n")),
                                GameColumns.withId("n.game_id"),
                                SideRows.OF_WRITTEN),
                GameColumns.concat(List.of(List.of(Column.uuid("game_id", Update::id), state), set)));
    }
}
