package io.gridplay.store;

import io.gridplay.db.BatchStatement;
import io.gridplay.db.Column;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a statement that write the rows which go with a game's own. Each follows a part called {@code written},
 * with the ids of the games that the statement did write, and leaves out the rows of all others.
 */
final class SideRows {
    record Alarm(UUID gameId, @Nullable Instant at) {}

    record Seating(UUID gameId, UUID player) {}

    /** As a hashed subquery: the planner may use nested loops only, which would take quadratic time. */
    static final String OF_WRITTEN = "(n.game_id in (select id from written)) is true";

    static final BatchStatement.Part<Segment> SEGMENTS = BatchStatement.Part.of(
            ", logged as (insert into game_log ({names}) select {values} from {rows} where " + OF_WRITTEN + ")",
            List.of(
                    Column.uuid("game_id", Segment::gameId),
                    Column.integer("version", Segment::version),
                    Column.integer("actions", Segment::actions),
                    Column.time("at", Segment::at),
                    Column.bytes("entries", Segment::entries),
                    Column.bytes("checkpoint", Segment::checkpoint)));

    static final BatchStatement.Part<Alarm> SET_ALARMS = BatchStatement.Part.of(
            ", armed as (insert into game_alarm ({names}) select {values} from {rows} where " + OF_WRITTEN
                    + " on conflict (game_id) do update set at = excluded.at)",
            List.of(Column.uuid("game_id", Alarm::gameId), Column.time("at", Alarm::at)));

    static final BatchStatement.Part<Alarm> CLEAR_ALARMS = BatchStatement.Part.of(
            ", disarmed as (delete from game_alarm where game_id = any(array(select n.game_id from {rows} where "
                    + OF_WRITTEN + ")))",
            List.of(Column.uuid("game_id", Alarm::gameId)));

    static final BatchStatement.Part<Seating> JOINERS = BatchStatement.Part.of(
            ", seated as (insert into seat (player, kind, serial, game_id) select n.player, g.kind, g.serial, g.id"
                    + " from {rows} join game g on " + GameColumns.withId("n.game_id") + " where " + OF_WRITTEN + ")",
            List.of(Column.uuid("game_id", Seating::gameId), Column.uuid("player", Seating::player)));

    static final BatchStatement.Part<GameResult> RESULTS = BatchStatement.Part.of(
            ", ended as (insert into unsettled_result (body) select n.body from {rows} where " + OF_WRITTEN + ")",
            List.of(Column.uuid("game_id", GameResult::gameId), Column.text("body", GameResult::toJson)));

    private SideRows() {}
}
