package io.gridplay.play;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.gridplay.engine.Rules;
import io.gridplay.store.GameReader;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** The games as this replica saw them last. Any may be stale, so the database checks each before it is relied on. */
final class GameCache<S> {
    private static final int ENVELOPE_BYTES = 500;
    private static final int PLAYER_BYTES = 40;
    private static final int SHARE_OF_HEAP = 16;

    private final Rules<S, ?> rules;
    private final GameReader reader;
    private final Cache<UUID, Game<S>> games;

    GameCache(Rules<S, ?> rules, GameReader reader) {
        this.rules = rules;
        this.reader = reader;
        games = Caffeine.newBuilder()
                .maximumWeight(Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP)
                .<UUID, Game<S>>weigher((id, game) -> ENVELOPE_BYTES
                        + PLAYER_BYTES * game.envelope().players().size()
                        + game.tail().entries().length
                        + rules.weight(game.state()))
                .executor(Runnable::run)
                .build();
    }

    /** Unchecked, unless it has to be fetched. */
    CompletableFuture<Game<S>> cached(UUID id) {
        Game<S> cached = games.getIfPresent(id);
        return cached == null ? current(id) : completedFuture(cached);
    }

    /** The game as the database has it now. */
    CompletableFuture<Game<S>> current(UUID id) {
        Game<S> cached = games.getIfPresent(id);
        return reader.read(id, cached == null ? null : cached.rev()).thenApply(check -> {
            if (check.held()) {
                return requireNonNull(cached);
            }
            if (check.current() == null) {
                forget(id);
            }
            Game<S> game = Game.from(check.current(), rules);
            // A move may have put a later one there meanwhile.
            games.asMap()
                    .compute(
                            id,
                            (key, now) -> now == null || (cached != null && now.rev() == cached.rev()) ? game : now);
            return game;
        });
    }

    void put(Game<S> game) {
        games.put(game.id(), game);
    }

    void forget(UUID id) {
        games.invalidate(id);
    }
}
