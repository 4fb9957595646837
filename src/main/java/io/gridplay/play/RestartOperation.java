package io.gridplay.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Change;
import io.gridplay.engine.Rules;
import io.gridplay.engine.Seat;
import io.gridplay.store.Envelope;
import io.gridplay.store.GameTable;
import io.gridplay.store.LogEntry;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * Makes a game's successor and ends the game, in one transaction.
 *
 * @param opening of the next game, decided beforehand since it may search
 */
record RestartOperation<S, F>(
        Change<S, F> opening, boolean newInvite, Creator<S, F> creator, History<S, F> history, GameTable table)
        implements Operation<S, F, Restarted<S>> {

    @Override
    public Seat admit(Draft<S, F> draft, Actor actor) {
        return Operations.seatThatMayEnd(draft.game(), actor);
    }

    @Override
    public CompletableFuture<Restarted<S>> repeat(Game<S> game, LogEntry first, Actor actor) {
        return history.at(
                        requireNonNull(game.envelope().nextGameId()),
                        requireNonNullElse(first.replyVersion(), 0),
                        actor)
                .thenApply(next -> new Restarted<>(next, first.replyVersion() == null));
    }

    @Override
    public Restarted<S> apply(Draft<S, F> draft, Step step) {
        Rules<S, F> rules = draft.rules();
        Envelope old = draft.game().envelope();
        UUID nextGameId = old.nextGameId();
        if (nextGameId != null) {
            Game<S> next = Game.from(table.read(nextGameId), rules);
            if (draft.hasRoomFor(1)) {
                draft.recordKey(step, next.envelope().version());
            }
            return new Restarted<>(next, false);
        }
        draft.checkNotWaiting();
        rules.checkRestart(draft.state());
        Change<S, F> ending = draft.game().isOver()
                ? Change.none(draft.state())
                : rules.resign(draft.state(), step.seat(), step.context());
        Game<S> next = creator.createSuccessor(old, opening, newInvite, step);
        draft.advance(old.withNextGame(next.id()), ending, step);
        return new Restarted<>(next, true);
    }

    @Override
    public boolean needsLock() {
        return true;
    }
}
