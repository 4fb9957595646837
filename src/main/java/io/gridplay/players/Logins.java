package io.gridplay.players;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.gridplay.db.BatchStatement;
import io.gridplay.db.Batcher;
import io.gridplay.db.Column;
import io.gridplay.db.Rows;
import io.gridplay.db.Threads;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Sha256;
import io.gridplay.store.Inserter;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Finds the players that tokens and external ids stand for: from memory while {@link PlayerChanges} vouches for it, and
 * else many in one statement, since moves are waiting for them.
 */
@Singleton
public class Logins {
    /** A restore can remove a token and leave no trace of a change. */
    static final Duration CACHED_FOR = Duration.ofMinutes(1);

    /** Has one of the two. */
    private record Lookup(@Nullable String token, @Nullable String externalId) {}

    private static final BatchStatement.Part<Lookup> FIND = BatchStatement.Part.of(
            """
            select p.id, p.name, p.bot, p.banned, p.external_id, t.expires_at from {rows}
            left join token t on t.hash = any(array[n.hash])
            left join lateral (
                select * from player where id = any(array[t.player])
                union all
                select * from player where external_id = any(array[n.external_id]) and external_id is not null
            ) p on true
            order by n.place
            """,
            List.of(
                    Column.bytes("hash", lookup -> lookup.token() == null ? null : Sha256.of(lookup.token())),
                    Column.text("external_id", Lookup::externalId)));

    private final Cache<Lookup, Login> known = Caffeine.newBuilder()
            .maximumSize(50_000)
            .expireAfterWrite(CACHED_FOR)
            .executor(Runnable::run)
            .build();

    private final Batcher<Lookup, Optional<Login>> finder;
    private final Inserter inserter;
    private final PlayerChanges changes;

    Logins(Threads threads, Inserter inserter, PlayerChanges changes) {
        finder = threads.reader("logins", Logins::findAll);
        this.inserter = inserter;
        this.changes = changes;
    }

    /** Refuses a token that is unknown, but not one that has expired. */
    public CompletableFuture<Login> byToken(String token) {
        return find(new Lookup(token, null)).thenApply(found -> found.orElseThrow(Login::unknown));
    }

    /** Makes the player at first use. */
    public CompletableFuture<Login> byExternalId(String externalId) {
        Lookup lookup = new Lookup(null, externalId);
        return find(lookup).thenCompose(found -> found.isPresent() ? completedFuture(found.get()) : create(lookup));
    }

    /** Spares the first call of a player who has just been stored a lookup. */
    public void remember(Newcomer stored) {
        known.put(new Lookup(stored.token(), null), stored.login());
    }

    private CompletableFuture<Optional<Login>> find(Lookup lookup) {
        Login cached = known.getIfPresent(lookup);
        if (cached != null && changes.isKnownUnchanged(cached.player().id(), cached.readAt())) {
            return completedFuture(Optional.of(cached));
        }
        return finder.submit(lookup).thenApply(found -> {
            found.ifPresent(login -> known.put(lookup, login));
            return found;
        });
    }

    private CompletableFuture<Login> create(Lookup lookup) {
        Player player = new Player(UUID.randomUUID(), null, false, false, lookup.externalId());
        Login login = new Login(player, null, null, System.nanoTime());
        return inserter.insert(new Inserter.NewPlayer(player.id(), null, player.externalId()), null)
                .thenCompose(stored -> {
                    if (stored) {
                        known.put(lookup, login);
                        return completedFuture(login);
                    }
                    // Another first call was quicker.
                    return find(lookup)
                            .thenApply(found ->
                                    found.orElseThrow(() -> Refusal.unavailable("The player was deleted just now.")));
                });
    }

    private static List<Optional<Login>> findAll(Connection connection, List<Lookup> lookups) throws SQLException {
        long readAt = System.nanoTime();
        return new BatchStatement()
                .add(FIND, lookups)
                .run(connection, row -> read(row, lookups.get(row.getRow() - 1), readAt));
    }

    private static Optional<Login> read(ResultSet row, Lookup lookup, long readAt) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        if (id == null) {
            return Optional.empty();
        }
        Player player = new Player(
                id,
                row.getString("name"),
                row.getBoolean("bot"),
                row.getBoolean("banned"),
                row.getString("external_id"));
        return Optional.of(new Login(player, lookup.token(), Rows.instant(row, "expires_at"), readAt));
    }
}
