package io.gridplay.minesweeper.challenge;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.play.Actor;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The rows of attempts, and each challenge's count of them. The statements run in this thread's transaction, if any. */
@Singleton
class AttemptTable {
    /** {@code createKey} is a hash of the Idempotency-Key that began it. */
    record Row(UUID gameId, @Nullable UUID createKey) {}

    private static final String INSERT = """
            with counted as (update minesweeper_challenge set attempts = attempts + 1 where id = ? returning id)
            insert into minesweeper_attempt (challenge_id, game_id, player, group_name, create_key)
            select id, ?, ?, ?, ?::uuid from counted
            """;

    private static final String UNENDED = """
            select game_id, ranked_version from minesweeper_attempt
            where challenge_id = ? and not ended and game_id > ? order by game_id limit ?
            """;

    private static final String OUTDATED = """
            select game_id from (%s) a
            where (select version > a.ranked_version and (? or finished_at is not null) from game where id = a.game_id)
            """.formatted(UNENDED);

    // The ids come twice, so that no plan can read more rows than those.
    private static final String NOTE_RANKED = """
            update minesweeper_attempt a set ranked_version = given.version, ended = given.ended
            from unnest(?::uuid[], ?::integer[], ?::boolean[]) given (game_id, version, ended)
            where a.game_id = any(?) and a.game_id = given.game_id and a.ranked_version < given.version
            returning a.game_id
            """;

    private static final String ERASE = """
            with erased as (
                delete from minesweeper_attempt
                where game_id = any(array(select game_id from minesweeper_attempt where player = ? limit ?))
                returning challenge_id
            )
            update minesweeper_challenge set attempts = attempts - 1 where id = any(array(select challenge_id from erased))
            """;

    static final UUID BEFORE_ALL = new UUID(0, 0);

    private final Database database;

    AttemptTable(Database database) {
        this.database = database;
    }

    Optional<Row> find(UUID challengeId, UUID player) {
        return database
                .jdbc(connection -> Rows.query(
                        connection,
                        "select game_id, create_key from minesweeper_attempt where challenge_id = ? and player = ?",
                        row -> new Row(row.getObject(1, UUID.class), row.getObject(2, UUID.class)),
                        challengeId,
                        player))
                .stream()
                .findFirst();
    }

    void insert(UUID challengeId, Row row, Actor actor) {
        database.jdbc(connection -> Rows.update(
                connection, INSERT, challengeId, row.gameId(), actor.requirePlayer(), actor.group(), row.createKey()));
    }

    /** Games that are not known to have ended, in the order of their ids. */
    List<UUID> unended(UUID challengeId, UUID after, int limit) {
        return ids(UNENDED, challengeId, after, limit);
    }

    /** Of the first so many of those, the ones that have changed since they were ranked. */
    List<UUID> outdated(UUID challengeId, int limit, boolean playingToo) {
        return ids(OUTDATED, challengeId, BEFORE_ALL, limit, playingToo);
    }

    /** Gives the games of those reports that are news. A deleted player's or challenge's never are. */
    Set<UUID> noteRanked(List<Report> reports) {
        UUID[] games = reports.stream().map(Report::gameId).toArray(UUID[]::new);
        return Set.copyOf(ids(
                NOTE_RANKED,
                games,
                reports.stream().mapToInt(report -> report.progress().version()).toArray(),
                reports.stream().map(Report::isFinal).toArray(Boolean[]::new),
                games));
    }

    /** The groups that attempts were made in. */
    List<String> groups(UUID challengeId) {
        return database.jdbc(connection -> Rows.query(
                connection,
                "select distinct group_name from minesweeper_attempt where challenge_id = ? and group_name is not null",
                row -> row.getString(1),
                challengeId));
    }

    /** Gives how many it erased. */
    int erase(UUID player, int limit) {
        return database.jdbc(connection -> Rows.update(connection, ERASE, player, limit));
    }

    private List<UUID> ids(String sql, Object... arguments) {
        return database.jdbc(connection -> Rows.query(connection, sql, row -> row.getObject(1, UUID.class), arguments));
    }
}
