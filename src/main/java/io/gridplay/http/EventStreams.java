package io.gridplay.http;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.engine.Refusal;
import io.gridplay.play.Game;
import io.gridplay.play.Watchers;
import io.gridplay.players.LastingLogins;
import io.gridplay.players.Login;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.impl.ContextInternal;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** The event streams that this replica has open. */
@Singleton
class EventStreams {
    private static final int MAX_STREAMS = 10_000;
    private static final long HEARTBEAT_MILLIS = 15_000;

    private final Set<EventStream> open = ConcurrentHashMap.newKeySet();

    @SuppressWarnings("ThreadLocalUsage") // a singleton
    private final ThreadLocal<FanOut> fanOut =
            ThreadLocal.withInitial(() -> new FanOut(ContextInternal.current().nettyEventLoop()));

    private final LastingLogins logins;
    private volatile boolean draining;

    EventStreams(Vertx vertx, MeterRegistry meters, LastingLogins logins) {
        this.logins = logins;
        Gauge.builder("gridplay.watchers", open, Set::size)
                .description("Open event streams")
                .register(meters);
        vertx.setPeriodic(HEARTBEAT_MILLIS, timer -> open.forEach(EventStream::heartbeat));
    }

    /** Runs on the request's thread, and completes when the stream has ended. */
    <S> CompletableFuture<Response> open(Call call, Game<S> game, Watchers<S> watchers) {
        if (open.size() >= MAX_STREAMS) {
            throw Refusal.unavailable("This replica has all the watchers that it can take.");
        }
        Watchers.Update first = watchers.updateOf(game);
        boolean hasFirst =
                Integer.toString(first.version()).equals(call.request().getHeader("Last-Event-ID"));
        if (hasFirst && first.isLast()) {
            return completedFuture(Response.noContent().build());
        }
        EventStream stream = new EventStream(call.request().response(), fanOut.get(), first, hasFirst);
        open.add(stream);
        watchers.add(game, stream);
        // While draining, a stream ends after its first event: EventSource reconnects after an end, never after a 503.
        if (draining || call.request().method().equals(HttpMethod.HEAD)) {
            stream.end();
        }
        Login login = call.identity().login();
        Runnable stopWatchingLogin = login == null ? () -> {} : logins.watch(login, stream::end);
        // Not the whole game, which the stream would keep in memory.
        UUID gameId = game.id();
        return stream.ended().thenApply(ended -> {
            open.remove(stream);
            stopWatchingLogin.run();
            watchers.remove(gameId, stream);
            // The stream has written its own response; this one is never sent.
            return Response.ok().build();
        });
    }

    /** Sends watchers to another replica. Open streams would otherwise hold up the shutdown. */
    void drain(@Observes ShutdownDelayInitiatedEvent event) {
        draining = true;
        open.forEach(EventStream::end);
    }
}
