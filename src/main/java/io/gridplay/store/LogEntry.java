package io.gridplay.store;

import io.gridplay.engine.Seat;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One version of a game, or one keyed request that changed nothing at a version.
 *
 * @param by the seat whose request it was; null for the service's own doing
 * @param replyVersion for a repeated restart, the version of the next game that it answered with
 * @param facts null if nothing changed
 */
public record LogEntry(
        int version,
        Instant at,
        @Nullable Seat by,
        @Nullable RequestKey key,
        @Nullable Integer replyVersion,
        byte @Nullable [] facts) {}
