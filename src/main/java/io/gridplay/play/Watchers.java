package io.gridplay.play;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.Futures;
import io.gridplay.engine.Refusal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Follows the games that someone on this replica is watching. A notice only says which game to read again. Where it is
 * lost, or that read fails, the next sweep finds the change.
 */
public final class Watchers<S> {
    /** A sweep checks this many games at a time, so that it never fills the queue of reads. */
    private static final int SWEEP_STEP = 200;

    /** One version of a game, rendered once for all its watchers. */
    public record Update(int version, boolean isLast, byte[] bytes) {}

    public interface Watcher {
        /** May repeat a version, or give an earlier one than the watcher has. */
        void show(Update update);

        void gameDeleted();
    }

    @FunctionalInterface
    interface RevChecker {
        CompletableFuture<Boolean> isAt(UUID gameId, @Nullable Long rev);
    }

    private static final class Channel {
        final UUID gameId;
        final Set<Watcher> watchers = new HashSet<>();

        /** Of the game as all the watchers have seen it; null where they differ. */
        volatile @Nullable Long rev;

        boolean reading;
        boolean readAgain;

        Channel(Game<?> game) {
            gameId = game.id();
            rev = game.rev();
        }
    }

    private final Function<UUID, CompletableFuture<Game<S>>> read;
    private final RevChecker checker;
    private final Function<Game<S>, byte[]> render;
    private final Map<UUID, Channel> channels = new HashMap<>();
    private CompletableFuture<?> sweep = completedFuture(true);

    Watchers(Function<UUID, CompletableFuture<Game<S>>> read, RevChecker checker, Function<Game<S>, byte[]> render) {
        this.read = read;
        this.checker = checker;
        this.render = render;
    }

    public Update updateOf(Game<S> game) {
        return new Update(game.envelope().version(), game.envelope().nextGameId() != null, render.apply(game));
    }

    /** Shows the watcher whatever comes after the game as it has seen it. */
    @SuppressWarnings("FutureReturnValueIgnored") // a sweep makes up for a failed check
    public void add(Game<S> seen, Watcher watcher) {
        // The game may have changed between the watcher's first look and now.
        check(join(seen, watcher));
    }

    public synchronized void remove(UUID gameId, Watcher watcher) {
        Channel channel = channels.get(gameId);
        if (channel != null && channel.watchers.remove(watcher) && channel.watchers.isEmpty()) {
            channels.remove(gameId);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // every outcome is handled
    public void changed(UUID gameId) {
        Channel channel = startReading(gameId);
        if (channel == null) {
            return;
        }
        read.apply(gameId).thenAccept(game -> show(channel, game)).whenComplete((shown, failure) -> {
            if (Futures.isRefusal(failure, Refusal.Ground.NOT_FOUND)) {
                watchersOf(channel, null).forEach(Watcher::gameDeleted);
            }
            if (finishReading(channel)) {
                changed(gameId);
            }
        });
    }

    /** Checks every watched game, unless the last sweep is still under way. Called on one thread. */
    public void sweep() {
        if (!sweep.isDone()) {
            return;
        }
        List<Channel> all;
        synchronized (this) {
            all = List.copyOf(channels.values());
        }
        sweep = completedFuture(true);
        for (int start = 0; start < all.size(); start += SWEEP_STEP) {
            List<Channel> step = all.subList(start, Math.min(start + SWEEP_STEP, all.size()));
            sweep = sweep.thenCompose(done ->
                    CompletableFuture.allOf(step.stream().map(this::check).toArray(CompletableFuture<?>[]::new)));
        }
    }

    private CompletableFuture<?> check(Channel channel) {
        return checker.isAt(channel.gameId, channel.rev).thenAccept(unchanged -> {
            if (!unchanged) {
                changed(channel.gameId);
            }
        });
    }

    private void show(Channel channel, Game<S> game) {
        Update update = updateOf(game);
        watchersOf(channel, game.rev()).forEach(watcher -> watcher.show(update));
    }

    private synchronized Channel join(Game<S> seen, Watcher watcher) {
        Channel channel = channels.computeIfAbsent(seen.id(), id -> new Channel(seen));
        channel.watchers.add(watcher);
        if (!Objects.equals(channel.rev, seen.rev())) {
            channel.rev = null;
        }
        return channel;
    }

    /** One read of a game is in flight at a time, however fast it changes. */
    private synchronized @Nullable Channel startReading(UUID gameId) {
        Channel channel = channels.get(gameId);
        if (channel == null) {
            return null;
        }
        channel.readAgain = channel.reading;
        channel.reading = true;
        return channel.readAgain ? null : channel;
    }

    /** True if the game has changed again meanwhile. */
    private synchronized boolean finishReading(Channel channel) {
        channel.reading = false;
        return channel.readAgain;
    }

    /** In one step with noting what they are about to see, since a watcher who joins later will not see it. */
    private synchronized List<Watcher> watchersOf(Channel channel, @Nullable Long rev) {
        channel.rev = rev;
        return List.copyOf(channel.watchers);
    }
}
