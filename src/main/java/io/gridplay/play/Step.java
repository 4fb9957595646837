package io.gridplay.play;

import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Seat;
import io.gridplay.store.RequestKey;
import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One request as it is applied to a draft.
 *
 * @param seat for which it acts
 * @param by the seat that the history names; null when the service acts
 * @param madeAt gives the time of its version, once its command has been decided
 */
record Step(Seat seat, @Nullable Seat by, @Nullable RequestKey key, CommandContext context, Supplier<Instant> madeAt) {}
