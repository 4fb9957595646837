package io.gridplay.play;

import static java.util.Objects.requireNonNull;

import io.gridplay.engine.Refusal;
import io.gridplay.store.Inserter;
import io.gridplay.store.RequestKey;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Who asks for a change, and on what conditions.
 *
 * @param operation the call's name, which is part of what an idempotency key stands for
 * @param acceptsVersion whether the change may go ahead at a version
 */
public record Caller(
        Actor actor,
        String operation,
        IntPredicate acceptsVersion,
        @Nullable String idempotencyKey) {

    /** With no conditions. */
    public static Caller of(Actor actor) {
        return new Caller(actor, "", version -> true, null);
    }

    /** The key of a request that makes something. The scope is what it makes, such as a kind of game. */
    public Inserter.@Nullable CreateKey createKey(String scope, Supplier<String> arguments) {
        if (idempotencyKey == null) {
            return null;
        }
        return new Inserter.CreateKey(
                Secrets.hash(actor.playerId() + " " + scope + " " + idempotencyKey),
                Secrets.hash(operation + " " + arguments.get()).getMostSignificantBits());
    }

    @Nullable
    RequestKey commandKey(UUID gameId, Supplier<String> arguments) {
        if (idempotencyKey == null) {
            return null;
        }
        Inserter.CreateKey key = requireNonNull(createKey(gameId.toString(), arguments));
        return new RequestKey(key.id().getLeastSignificantBits(), key.request());
    }

    /** Takes the hashes of two requests that came with one key. */
    public static void checkSameRequest(long request, long firstRequest) {
        if (request != firstRequest) {
            throw new Refusal(
                    Refusal.Ground.UNPROCESSABLE,
                    "key-reused",
                    "This Idempotency-Key was used for another request. Send a new key with each new request.");
        }
    }
}
