package io.gridplay.play;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.Futures;
import io.gridplay.db.Share;
import io.gridplay.engine.Effort;
import io.gridplay.engine.Refusal;
import io.gridplay.store.GameWriter;
import io.gridplay.store.LogEntry;
import io.gridplay.store.RequestKey;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * Gets a round decided and committed. It decides on the cached game, and writes on the condition that the cache was
 * right. A write that misses is decided again on the row that came back; after a few, under the row's lock.
 */
final class Committer<S, F> {
    /** Another try rides in the next batch, while a lock costs a transaction and a flush of its own. */
    private static final int TRIES_BEFORE_LOCK = 4;

    /** A search never holds a lock, so it can miss again and again. Then it gives up, rather than use up the pool. */
    private static final int MOST_TRIES = 6;

    private final GameKind<S, F> kind;
    private final Backend backend;
    private final GameCache<S> cache;
    private final KeyIndex keys;
    private final GameMeters meters;

    Committer(GameKind<S, F> kind, Backend backend, GameCache<S> cache, GameMeters meters) {
        this.kind = kind;
        this.backend = backend;
        this.cache = cache;
        this.meters = meters;
        keys = new KeyIndex(backend.log());
    }

    /** Completes with a round that holds at least the first request. */
    CompletableFuture<Round<S, F>> commit(UUID gameId, List<Request<S, F, ?>> requests) {
        CompletableFuture<Round<S, F>> committed;
        if (requests.get(0).operation().needsLock()) {
            committed = underLock(gameId, requests.subList(0, 1), 1);
        } else {
            List<Request<S, F, ?>> batchable = requests.size() == 1
                    ? requests
                    : requests.stream()
                            .takeWhile(request -> !request.operation().needsLock())
                            .toList();
            committed = cache.cached(gameId).thenCompose(game -> attempt(game, batchable, 1));
        }
        return committed.whenComplete((round, failure) -> {
            if (failure != null) {
                cache.forget(gameId);
            } else {
                requests.subList(0, round.size())
                        .forEach(request -> request.trace().end());
            }
        });
    }

    /**
     * Decides and writes in this thread's transaction, on the game as it truly is. The round is empty if the first
     * request needs a search.
     */
    Round<S, F> commitHere(UUID gameId, List<Request<S, F, ?>> requests) {
        Game<S> game = Game.from(backend.table().lock(gameId), kind.rules());
        Instant now = backend.time().nowIn(game);
        Futures.join(backend.time().readyToDecide(game, now));
        Round<S, F> round = newRound(game, keys.read(game, keysOf(requests)), now);
        if (round.decide(requests.subList(0, 1), Effort.BULKY).size() > 0) {
            round.decide(requests.subList(1, requests.size()), Effort.LIGHT);
            Draft.Finished<S> finished = round.draft().finish();
            backend.writer().writeLocked(finished.write());
            if (round.draft().isDeleted()) {
                kind.deletingHere(game);
                backend.table().delete(List.of(gameId));
            }
            backend.database().afterCommit(() -> publish(round.draft(), finished));
        }
        return round;
    }

    private CompletableFuture<Round<S, F>> attempt(Game<S> game, List<Request<S, F, ?>> requests, int tries) {
        return decide(game, requests).thenCompose(round -> {
            Draft.Finished<S> finished = round.draft().finish();
            enter("commit", requests.subList(0, round.size()));
            return backend.writer().write(finished.write()).thenCompose(check -> {
                if (!check.held()) {
                    return tryAgain(Game.from(check.current(), kind.rules()), requests, tries);
                }
                publish(round.draft(), finished);
                return completedFuture(round);
            });
        });
    }

    private CompletableFuture<Round<S, F>> tryAgain(Game<S> current, List<Request<S, F, ?>> requests, int tries) {
        if (tries >= MOST_TRIES) {
            throw Refusal.unavailable("The game kept changing while this request was worked out.");
        }
        if (tries >= TRIES_BEFORE_LOCK) {
            meters.tookLock();
            return underLock(current.id(), requests, tries + 1);
        }
        meters.missed();
        return attempt(current, requests, tries + 1);
    }

    private CompletableFuture<Round<S, F>> underLock(UUID gameId, List<Request<S, F, ?>> requests, int tries) {
        enter("commit under lock", requests);
        return backend.database()
                .transaction(shareOf(requests), () -> commitHere(gameId, requests))
                .thenCompose(round -> round.size() > 0
                        ? completedFuture(round)
                        : attempt(round.draft().seen(), requests, tries));
    }

    private CompletableFuture<Round<S, F>> decide(Game<S> game, List<Request<S, F, ?>> requests) {
        Instant now = backend.time().nowIn(game);
        return backend.time()
                .readyToDecide(game, now)
                .thenCompose(ready -> keyUses(game, requests))
                .thenCompose(uses -> {
                    Round<S, F> round = newRound(game, uses, now).decide(requests, Effort.LIGHT);
                    return round.size() > 0 ? completedFuture(round) : search(round, requests.subList(0, 1));
                });
    }

    private CompletableFuture<Round<S, F>> search(Round<S, F> round, List<Request<S, F, ?>> request) {
        return backend.searches().forGames(shareOf(request), () -> {
            enter("search", request);
            return round.decide(request, Effort.SEARCH);
        });
    }

    private void enter(String step, List<Request<S, F, ?>> requests) {
        requests.forEach(request -> request.trace().enter(step));
    }

    private Round<S, F> newRound(Game<S> game, Map<Long, LogEntry> keyUses, Instant now) {
        return new Round<>(new Draft<>(kind, game), keyUses, backend.time(), now);
    }

    private CompletableFuture<Map<Long, LogEntry>> keyUses(Game<S> game, List<Request<S, F, ?>> requests) {
        List<RequestKey> sent = keysOf(requests);
        Map<Long, LogEntry> uses = keys.recall(game, sent);
        return uses != null
                ? completedFuture(uses)
                : backend.database().query(shareOf(requests), () -> keys.read(game, sent));
    }

    private void publish(Draft<S, F> draft, Draft.Finished<S> finished) {
        Game<S> before = draft.seen();
        Game<S> after = finished.game();
        GameWriter.Update update = finished.write().update();
        if (draft.isDeleted()) {
            cache.forget(after.id());
        } else {
            cache.put(after);
        }
        if (update != null && !update.segments().isEmpty()) {
            keys.noteWritten(before, update.segments());
        }
        meters.changed(before.envelope(), after.envelope());
        if (draft.isDeleted() || after.envelope().version() > before.envelope().version()) {
            backend.notices().announce(after.id());
        }
    }

    private List<RequestKey> keysOf(List<Request<S, F, ?>> requests) {
        List<RequestKey> sent = new ArrayList<>(0);
        for (Request<S, F, ?> request : requests) {
            if (request.key() != null) {
                sent.add(request.key());
            }
        }
        return sent;
    }

    private Share shareOf(List<Request<S, F, ?>> requests) {
        return requests.get(0).caller().actor().share().get();
    }
}
