package io.gridplay.players;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.gridplay.db.Database;
import io.gridplay.db.Futures;
import io.gridplay.db.Threads;
import io.gridplay.engine.Refusal;
import io.gridplay.play.GameRegistry;
import io.gridplay.players.DepartureQueue.Claim;
import io.gridplay.results.Settler;
import io.gridplay.store.SeatTable;
import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * Takes banned and deleted players out of their games, and erases what belongs to the deleted. It works in short steps
 * that are safe to repeat, and goes over everything twice: requests that were under way may still add to it.
 */
@Singleton
class Departures {
    private static final Duration PAUSE = Duration.ofMillis(400);

    /** Longer than a request can take from its credential's last check to its commit. */
    private static final Duration BETWEEN_PASSES = Duration.ofSeconds(10);

    private static final int GAMES_IN_A_STEP = 500;

    private final Database database;
    private final DepartureQueue queue;
    private final SeatTable seats;
    private final GameRegistry games;
    private final Settler settler;
    private final PlayerQueries players;
    private final List<PlayerListener> listeners;

    Departures(
            Database database,
            DepartureQueue queue,
            SeatTable seats,
            GameRegistry games,
            Settler settler,
            PlayerQueries players,
            @All List<PlayerListener> listeners) {
        this.database = database;
        this.queue = queue;
        this.seats = seats;
        this.games = games;
        this.settler = settler;
        this.players = players;
        this.listeners = listeners;
    }

    void start(@Observes StartupEvent event, Threads threads) {
        threads.repeat("departures", PAUSE, () -> {
            for (Optional<Claim> claim = queue.claim(); claim.isPresent(); claim = queue.claim()) {
                step(claim.get());
            }
        });
    }

    private void step(Claim claim) {
        UUID player = claim.player();
        if (claim.deleted() && claim.beforeSerial() == null && eraseSome(player)) {
            queue.continueAt(claim, null);
            return;
        }
        List<String> kinds =
                games.all().stream().map(kind -> kind.rules().kind()).toList();
        List<SeatTable.Seated> page =
                seats.before(player, kinds, requireNonNullElse(claim.beforeSerial(), Long.MAX_VALUE), GAMES_IN_A_STEP);
        Futures.join(CompletableFuture.allOf(page.stream()
                .filter(SeatTable.Seated::concernsOthers)
                .map(game -> leave(game, player))
                .toArray(CompletableFuture[]::new)));
        database.transactionHere(() -> {
            if (claim.deleted()) {
                seats.vacate(player, page);
            }
            moveOn(claim, page);
            return true;
        });
    }

    /** Whether more is left. */
    private boolean eraseSome(UUID player) {
        return database.transactionHere(() -> {
            settler.lock();
            boolean more = false;
            for (PlayerListener listener : listeners) {
                more |= listener.eraseSome(player);
            }
            return more;
        });
    }

    private CompletableFuture<?> leave(SeatTable.Seated game, UUID player) {
        return requireNonNull(games.named(game.kind())).leave(game.id(), player).handle((left, failure) -> {
            if (failure != null && !Futures.isRefusal(failure, Refusal.Ground.NOT_FOUND)) {
                throw new CompletionException(Futures.causeOf(failure));
            }
            return true;
        });
    }

    private void moveOn(Claim claim, List<SeatTable.Seated> page) {
        if (page.size() == GAMES_IN_A_STEP) {
            queue.continueAt(claim, page.get(page.size() - 1).serial());
        } else if (!claim.lastPass()) {
            queue.scheduleLastPass(claim, BETWEEN_PASSES);
        } else if (queue.finish(claim) && claim.deleted()) {
            settler.lock();
            listeners.forEach(listener -> listener.eraseLast(claim.player()));
            players.delete("id", claim.player());
        }
    }
}
