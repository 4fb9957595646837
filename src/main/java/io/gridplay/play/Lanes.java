package io.gridplay.play;

import static java.util.Objects.requireNonNull;

import io.gridplay.engine.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/**
 * Queues each game's requests {@code Q} on this replica, so that they never race each other and all that have queued
 * share one write.
 */
final class Lanes<Q> {
    private static final int MAX_WAITING = 4096;
    private static final int MAX_WAITING_FOR_ONE_GAME = 512;
    private static final int MAX_ROUND = 64;

    /** The first {@code count} requests of a round are committed, and {@code answer} replies to them. */
    record Committed(int count, Runnable answer) {}

    private final BiFunction<UUID, List<Q>, CompletableFuture<Committed>> commit;
    private final BiConsumer<Q, Throwable> fail;
    private final Map<UUID, Deque<Q>> lanes = new HashMap<>();
    private int waiting;

    Lanes(BiFunction<UUID, List<Q>, CompletableFuture<Committed>> commit, BiConsumer<Q, Throwable> fail) {
        this.commit = commit;
        this.fail = fail;
    }

    void submit(UUID gameId, Q request) {
        synchronized (this) {
            Deque<Q> lane = lanes.get(gameId);
            // A game with no queue is always served, or a few crowded games would shut out all others.
            // The queues that its round goes on to are bounded too.
            if (lane != null && (waiting >= MAX_WAITING || lane.size() >= MAX_WAITING_FOR_ONE_GAME)) {
                throw Refusal.overloaded();
            }
            waiting++;
            if (lane != null) {
                lane.add(request);
                return;
            }
            lanes.put(gameId, new ArrayDeque<>(List.of(request)));
        }
        run(gameId, List.of(request));
    }

    synchronized int waiting() {
        return waiting;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // every outcome goes to the requests
    private void run(UUID gameId, List<Q> requests) {
        commit.apply(gameId, requests).whenComplete((committed, failure) -> {
            if (failure == null) {
                List<Q> next = advance(gameId, committed.count());
                committed.answer().run();
                if (!next.isEmpty()) {
                    run(gameId, next);
                }
            } else {
                // The game is missing or out of reach, and those behind would only wait to learn the same.
                close(gameId).forEach(request -> fail.accept(request, failure));
            }
        });
    }

    /** Takes the committed requests off a lane, and gives the next round's. */
    private synchronized List<Q> advance(UUID gameId, int committed) {
        Deque<Q> lane = requireNonNull(lanes.get(gameId));
        if (lane.size() == committed) {
            close(gameId);
            return List.of();
        }
        for (int i = 0; i < committed; i++) {
            lane.remove();
        }
        waiting -= committed;
        return lane.stream().limit(MAX_ROUND).toList();
    }

    private synchronized Deque<Q> close(UUID gameId) {
        Deque<Q> lane = requireNonNull(lanes.remove(gameId));
        waiting -= lane.size();
        return lane;
    }
}
