package io.gridplay.minesweeper.challenge;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.Futures;
import io.gridplay.engine.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Works on the games of many attempts at once. */
final class AttemptGames {
    private AttemptGames() {}

    /** A game that has been deleted, as with its player, is left out. */
    static <T> CompletableFuture<List<T>> each(List<UUID> ids, Function<UUID, CompletableFuture<T>> work) {
        List<CompletableFuture<Optional<T>>> all = ids.stream()
                .map(id -> work.apply(id)
                        .thenApply(Optional::of)
                        .exceptionallyCompose(failure -> Futures.isRefusal(failure, Refusal.Ground.NOT_FOUND)
                                ? completedFuture(Optional.empty())
                                : CompletableFuture.failedFuture(failure)))
                .toList();
        return CompletableFuture.allOf(all.toArray(CompletableFuture<?>[]::new))
                .thenApply(
                        done -> all.stream().flatMap(one -> one.join().stream()).toList());
    }
}
