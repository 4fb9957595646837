package io.gridplay.minesweeper.challenge;

import static java.util.Objects.requireNonNull;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.play.Caller;
import io.gridplay.store.Inserter;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The rows of challenges. The statements run on this thread, in its transaction if it has one. */
@Singleton
public class ChallengeTable {
    /** Challenges are numbered in the order of their making. */
    public record Numbered(long serial, Challenge challenge) {}

    private static final String SELECT = "select * from minesweeper_challenge where ";

    private static final String INSERT = """
            insert into minesweeper_challenge
                (id, maker, group_name, name, race, opens_at, closes_at, puzzle, day, create_key, create_hash)
            values (?, ?::uuid, ?, ?, ?, ?, ?, ?, ?::date, ?::uuid, ?::bigint)
            on conflict do nothing
            """;

    private static final String MARK_CLOSED = """
            update minesweeper_challenge
            set phase = 'CLOSED', opens_at = least(opens_at, ?), closes_at = least(closes_at, ?)
            where id = ? and phase = 'CLOSING'
            """;

    private final Database database;

    ChallengeTable(Database database) {
        this.database = database;
    }

    Optional<Challenge> find(UUID id) {
        return one("id = ?", id);
    }

    /** It takes no other attempt, and does not start to close, until this transaction ends. */
    Optional<Challenge> lock(UUID id) {
        return one("id = ? for no key update", id);
    }

    Optional<Challenge> ofDay(LocalDate day) {
        return one("day = ?", day);
    }

    /** Locks the row, so that the commit waits for a synchronous standby, as the first attempt's may not have. */
    Optional<Challenge> madeWith(Inserter.CreateKey key) {
        Rows.Reader<Challenge> sameRequest = row -> {
            Caller.checkSameRequest(key.request(), row.getLong("create_hash"));
            return read(row);
        };
        return select("create_key = ? for key share", sameRequest, key.id()).stream()
                .findFirst();
    }

    /** A maker's from before a serial number, newest first. Those of a group are seen only in it. */
    List<Numbered> ofMaker(UUID maker, @Nullable String group, long before, int limit) {
        return select(
                "maker = ? and serial < ? and (group_name is null or group_name = ?) order by serial desc limit ?",
                row -> new Numbered(row.getLong("serial"), read(row)),
                maker,
                before,
                group,
                limit);
    }

    List<Challenge> closing(int limit) {
        return select("phase = 'CLOSING' order by serial limit ?", ChallengeTable::read, limit);
    }

    /** Stores nothing if its day or its key has a challenge already. */
    boolean insert(Challenge challenge, @Nullable LocalDate day, Inserter.@Nullable CreateKey key) {
        return 1
                == update(
                        INSERT,
                        challenge.id(),
                        challenge.maker(),
                        challenge.group(),
                        challenge.name(),
                        challenge.race(),
                        challenge.opensAt(),
                        challenge.closesAt(),
                        Minesweeper.RULES.codec().encodeState(challenge.puzzle()),
                        day,
                        key == null ? null : key.id(),
                        key == null ? null : key.request());
    }

    void markClosing(UUID id) {
        update("update minesweeper_challenge set phase = 'CLOSING' where id = ? and phase = 'OPEN'", id);
    }

    void markClosed(UUID id, Instant now) {
        update(MARK_CLOSED, now, now, id);
    }

    void delete(UUID id) {
        update("delete from minesweeper_challenge where id = ?", id);
    }

    private Optional<Challenge> one(String condition, Object argument) {
        return select(condition, ChallengeTable::read, argument).stream().findFirst();
    }

    private <T> List<T> select(String condition, Rows.Reader<T> reader, @Nullable Object... arguments) {
        return database.jdbc(connection -> Rows.query(connection, SELECT + condition, reader, arguments));
    }

    private int update(String sql, @Nullable Object... arguments) {
        return database.jdbc(connection -> Rows.update(connection, sql, arguments));
    }

    private static Challenge read(ResultSet row) throws SQLException {
        return new Challenge(
                row.getObject("id", UUID.class),
                row.getObject("maker", UUID.class),
                row.getString("group_name"),
                row.getString("name"),
                row.getBoolean("race"),
                requireNonNull(Rows.instant(row, "opens_at")),
                requireNonNull(Rows.instant(row, "closes_at")),
                row.getInt("attempts"),
                Challenge.Phase.valueOf(row.getString("phase")),
                Minesweeper.RULES.codec().decodeState(row.getBytes("puzzle")));
    }
}
