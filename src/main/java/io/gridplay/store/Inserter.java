package io.gridplay.store;

import static java.util.Objects.requireNonNull;

import io.gridplay.db.BatchStatement;
import io.gridplay.db.Batcher;
import io.gridplay.db.Column;
import io.gridplay.db.Database;
import io.gridplay.db.Threads;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Commits many new players and games in one statement. */
@Singleton
public class Inserter {
    /** A player with either their first token or their external id. */
    public record NewPlayer(
            UUID id, byte @Nullable [] tokenHash, @Nullable String externalId) {}

    /**
     * The Idempotency-Key of a create, as it is stored.
     *
     * @param id a hash of the key with its player and kind of game
     * @param request a hash of the request that carried it
     */
    public record CreateKey(UUID id, long request) {}

    /** Retention passes the game by until {@code keepUntil}. */
    public record NewGame(
            GameRow row,
            Segment first,
            @Nullable CreateKey key,
            @Nullable Instant keepUntil) {}

    private record Insert(
            @Nullable NewPlayer player, @Nullable NewGame game) {
        UUID id() {
            return game == null ? requireNonNull(player).id() : game.first().gameId();
        }
    }

    // In the order of their keys, so that two replicas inserting the same ones cannot deadlock.
    private static final BatchStatement.Part<NewGame> GAMES = BatchStatement.Part.of(
            """
            with written as (
                insert into game ({names}) select {values} from {rows} order by n.create_key, n.place
                on conflict (create_key) where create_key is not null do nothing
                returning id, players, kind, serial
            ), seated as (
                insert into seat (player, kind, serial, game_id) select unnest(players), kind, serial, id from written
            )
            """,
            GameColumns.concat(List.of(
                    GameColumns.all(NewGame::row),
                    List.of(
                            Column.uuid(
                                    "create_key",
                                    game -> game.key() == null
                                            ? null
                                            : game.key().id()),
                            Column.bigint(
                                    "create_hash",
                                    game -> game.key() == null
                                            ? null
                                            : game.key().request()),
                            Column.time("keep_until", NewGame::keepUntil)))));

    private static final String NO_GAMES = "with written as (select null::uuid as id where false)";

    private static final BatchStatement.Part<NewPlayer> PLAYERS = BatchStatement.Part.of(
            """
            , newcomers as (select * from {rows}
            ), tokens as (insert into token (player, hash) select id, hash from newcomers where hash is not null
            ), players as (
                insert into player (id, external_id) select id, external_id from newcomers order by external_id
                on conflict (external_id) where external_id is not null do nothing
                returning id
            )
            """,
            List.of(
                    Column.uuid("id", NewPlayer::id),
                    Column.bytes("hash", NewPlayer::tokenHash),
                    Column.text("external_id", NewPlayer::externalId)));

    private final Database database;
    private final Batcher<Insert, Boolean> batcher;

    Inserter(Database database, Threads threads) {
        this.database = database;
        batcher = threads.writer("inserts", Inserter::insertAll);
    }

    /** Completes with false if the game's key or the player's external id has been used. */
    public CompletableFuture<Boolean> insert(@Nullable NewPlayer player, @Nullable NewGame game) {
        return batcher.submit(new Insert(player, game));
    }

    /** In this thread's transaction. False if the game's key has been used. */
    public boolean insertHere(NewGame game) {
        return database.jdbc(connection -> insertAll(connection, List.of(new Insert(null, game))))
                .get(0);
    }

    private static List<Boolean> insertAll(Connection connection, List<Insert> inserts) throws SQLException {
        List<NewPlayer> players =
                inserts.stream().map(Insert::player).filter(Objects::nonNull).toList();
        List<NewGame> games =
                inserts.stream().map(Insert::game).filter(Objects::nonNull).toList();
        List<SideRows.Alarm> alarms = games.stream()
                .filter(game -> game.row().alarm() != null)
                .map(game ->
                        new SideRows.Alarm(game.first().gameId(), game.row().alarm()))
                .toList();
        Set<UUID> written = new HashSet<>(new BatchStatement()
                .add(games.isEmpty() ? NO_GAMES : "")
                .addIfAny(GAMES, games)
                .addIfAny(SideRows.SEGMENTS, games.stream().map(NewGame::first).toList())
                .addIfAny(SideRows.SET_ALARMS, alarms)
                .addIfAny(PLAYERS, players)
                .add(" select id from written")
                .add(players.isEmpty() ? "" : " union all select id from players")
                .run(connection, row -> row.getObject(1, UUID.class)));
        return inserts.stream().map(insert -> written.contains(insert.id())).toList();
    }
}
