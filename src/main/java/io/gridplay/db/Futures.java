package io.gridplay.db;

import io.gridplay.engine.Refusal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

public final class Futures {
    private Futures() {}

    /** The failure itself, which later stages of a future wrap. */
    public static Throwable causeOf(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }

    /** Waits, and throws the failure itself. */
    public static <T> T join(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }

    public static boolean isRefusal(@Nullable Throwable failure, Refusal.Ground ground) {
        return failure != null && causeOf(failure) instanceof Refusal refusal && refusal.ground() == ground;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the outcome goes to the target
    public static <T> void forward(CompletableFuture<T> source, CompletableFuture<T> target) {
        source.whenComplete((value, failure) -> {
            if (failure == null) {
                target.complete(value);
            } else {
                target.completeExceptionally(failure);
            }
        });
    }
}
