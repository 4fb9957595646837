package io.gridplay.play;

import io.gridplay.store.Inserter;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game to be created.
 *
 * @param fresh its state before the opening. The hash of its encoding tells a retry from another request.
 * @param newPlayer its creator, if they are to be stored with it
 * @param startedAt when its clock started, if not at its first move
 * @param keepUntil until when retention passes it by
 */
public record Creation<S>(
        S fresh,
        Inserter.@Nullable NewPlayer newPlayer,
        @Nullable UUID challengeId,
        @Nullable Instant startedAt,
        @Nullable Instant keepUntil) {

    public static <S> Creation<S> of(S fresh, Inserter.@Nullable NewPlayer newPlayer) {
        return new Creation<>(fresh, newPlayer, null, null, null);
    }
}
