package io.gridplay.http;

import io.gridplay.http.json.Json;
import io.gridplay.http.json.Viewer;
import io.gridplay.play.GameRegistry;
import io.gridplay.play.Games;
import io.gridplay.play.SearchPools;
import io.gridplay.play.Watchers;
import io.gridplay.players.Logins;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gives resources the calls that all kinds of game share. */
@Singleton
public class GameCalls {
    private final GameRegistry registry;
    private final Authenticator authenticator;
    private final Logins logins;
    private final EventStreams streams;
    private final SearchPools pools;
    private final Map<ServedGame<?, ?>, Watchers<?>> watchers = new ConcurrentHashMap<>();

    GameCalls(
            GameRegistry registry,
            Authenticator authenticator,
            Logins logins,
            EventStreams streams,
            SearchPools pools) {
        this.registry = registry;
        this.authenticator = authenticator;
        this.logins = logins;
        this.streams = streams;
        this.pools = pools;
    }

    public <S, F> CommandCalls<S, F> commands(ServedGame<S, F> kind) {
        return new CommandCalls<>(kind, registry.of(kind.rules()), authenticator, logins);
    }

    @SuppressWarnings("unchecked") // each kind's watchers are made here, from that kind
    public <S, F> ReadCalls<S> reads(ServedGame<S, F> kind) {
        Games<S, F> games = registry.of(kind.rules());
        Watchers<?> ofKind = watchers.computeIfAbsent(
                kind,
                absent -> games.newWatchers(game -> EventStream.frame(
                        game.envelope().version(), Json.write(kind.snapshot(game, Viewer.SPECTATOR)))));
        return new ReadCalls<>(kind, games, (Watchers<S>) ofKind, streams, pools);
    }

    <S> GameLists<S> lists(ServedGame<S, ?> kind) {
        return new GameLists<>(kind, registry.of(kind.rules()));
    }

    /** Makes up for lost notices. */
    @Scheduled(every = "2s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void checkWatchedGames() {
        watchers.values().forEach(Watchers::sweep);
    }
}
