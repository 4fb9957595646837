package io.gridplay.play;

import io.gridplay.store.RequestKey;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One operation on its way to a game. */
record Request<S, F, R>(
        Caller caller,
        Operation<S, F, R> operation,
        @Nullable RequestKey key,
        CommandTrace trace,
        CompletableFuture<R> reply) {}
