package io.gridplay.minesweeper.challenge;

import static java.util.Objects.requireNonNull;

import io.gridplay.engine.Cell;
import io.gridplay.engine.Refusal;
import io.gridplay.minesweeper.rules.Minefield;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Actor;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One secret board, at which each player has one attempt.
 *
 * @param maker null for a daily one
 * @param race whether every clock starts at {@code opensAt}
 * @param puzzle the state that every attempt starts from
 */
public record Challenge(
        UUID id,
        @Nullable UUID maker,
        @Nullable String group,
        @Nullable String name,
        boolean race,
        Instant opensAt,
        Instant closesAt,
        int attempts,
        Phase phase,
        State puzzle) {

    /** Stored by name. {@link Closer} takes a challenge through them. */
    enum Phase {
        /** It takes attempts from {@code opensAt} until {@code closesAt}. */
        OPEN,
        /** It takes no more attempts, and the unfinished ones are being ended. */
        CLOSING,
        /** No attempt can move any more, so nothing is sealed. */
        CLOSED
    }

    public boolean isSealed() {
        return phase != Phase.CLOSED;
    }

    /** The mines, which come out only once it has closed. */
    public @Nullable Minefield disclosedField() {
        return isSealed() ? null : puzzle.field();
    }

    public Cell start() {
        return Cell.of(requireNonNull(puzzle.attempt()).start(), puzzle.grid().cols());
    }

    /** As it was when it was made, but for an {@code opensAt} that a close came before. */
    Challenge asMade() {
        Instant planned = requireNonNull(puzzle.attempt()).deadline();
        return new Challenge(id, maker, group, name, race, opensAt, planned, 0, Phase.OPEN, puzzle);
    }

    boolean isDueToClose(Instant now) {
        return phase == Phase.CLOSING || (phase == Phase.OPEN && !now.isBefore(closesAt));
    }

    boolean isMadeBy(Actor actor) {
        return maker != null && maker.equals(actor.playerId());
    }

    public static Refusal notFound() {
        return Refusal.notFound("There is no challenge with this id. It may have been deleted, or belong to a group.");
    }

    /** Keeps the mines out of logs. */
    @Override
    public String toString() {
        return "Challenge " + id;
    }
}
