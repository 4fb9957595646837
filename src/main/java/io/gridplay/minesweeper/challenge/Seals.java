package io.gridplay.minesweeper.challenge;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.engine.Refusal;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Actor;
import io.gridplay.play.Game;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Keeps an attempt from giving its board away until its challenge has closed. Other games pass at once. */
@ApplicationScoped
public class Seals {
    private final Closer closer;

    Seals(Closer closer) {
        this.closer = closer;
    }

    /** Refuses all but its player and the operator. */
    public CompletableFuture<?> checkMayRead(Game<State> game, Actor actor) {
        boolean isInsider =
                actor.role() == Actor.Role.OPERATOR || game.envelope().seatOf(actor.playerId()) != null;
        return isInsider
                ? completedFuture(true)
                : check(
                        game,
                        actor,
                        Refusal.Ground.FORBIDDEN,
                        "Only its player can see an attempt until its challenge closes");
    }

    /** For what even its player may not have: a hint, a replay, a restart, a delete. */
    public CompletableFuture<?> checkUnsealed(Game<State> game, Actor actor) {
        return check(
                game,
                actor,
                Refusal.Ground.CONFLICT,
                "An attempt has no hint, replay, restart or delete until its challenge closes");
    }

    private CompletableFuture<?> check(Game<State> game, Actor actor, Refusal.Ground ground, String rule) {
        UUID challengeId = game.envelope().origin().challengeId();
        if (challengeId == null || actor.role() == Actor.Role.SERVICE) {
            return completedFuture(true);
        }
        // A challenge is closed before it is deleted.
        return closer.current(challengeId, actor.share().get()).thenAccept(found -> {
            if (found.isPresent() && found.get().isSealed()) {
                throw new Refusal(ground, "sealed", rule + ", at " + found.get().closesAt() + ".");
            }
        });
    }
}
