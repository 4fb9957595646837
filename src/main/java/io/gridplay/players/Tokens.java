package io.gridplay.players;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.gridplay.db.BatchStatement;
import io.gridplay.db.Batcher;
import io.gridplay.db.Column;
import io.gridplay.db.Threads;
import io.gridplay.engine.Sha256;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Finds the players that tokens stand for, many in one statement, since moves are waiting for them. */
@Singleton
public class Tokens {
    private static final BatchStatement.Part<String> FIND =
            BatchStatement.Part.of("""
            select p.id, p.name, p.bot, p.banned, p.external_id from {rows}
            left join player p on p.id = any(array(select player from token t where t.hash = n.hash))
            order by n.place
            """, List.of(Column.bytes("hash", Sha256::of)));

    /** Entries expire, so that a token that a restore has removed stops working on every replica. */
    private final Cache<String, Player> byToken = Caffeine.newBuilder()
            .maximumSize(50_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    private final Batcher<String, Optional<Player>> finder;

    Tokens(Threads threads) {
        finder = threads.reader(
                "tokens",
                (connection, tokens) -> new BatchStatement().add(FIND, tokens).run(connection, Tokens::read));
    }

    /** Empty for a token that was never issued. */
    public CompletableFuture<Optional<Player>> playerOf(String token) {
        Player known = byToken.getIfPresent(token);
        if (known != null) {
            return completedFuture(Optional.of(known));
        }
        return finder.submit(token).thenApply(found -> {
            found.ifPresent(player -> byToken.put(token, player));
            return found;
        });
    }

    /** Spares the first call of a player who has just been stored a lookup. */
    public void remember(Newcomer stored) {
        byToken.put(stored.token(), stored.player());
    }

    private static Optional<Player> read(ResultSet row) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        return id == null
                ? Optional.empty()
                : Optional.of(new Player(
                        id,
                        row.getString("name"),
                        row.getBoolean("bot"),
                        row.getBoolean("banned"),
                        row.getString("external_id")));
    }
}
