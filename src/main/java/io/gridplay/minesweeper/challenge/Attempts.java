package io.gridplay.minesweeper.challenge;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.Database;
import io.gridplay.db.DatabaseClock;
import io.gridplay.db.Futures;
import io.gridplay.engine.Refusal;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Actor;
import io.gridplay.play.Caller;
import io.gridplay.play.Creation;
import io.gridplay.play.Game;
import io.gridplay.play.GameRegistry;
import io.gridplay.play.Games;
import io.gridplay.players.PlayerListener;
import io.gridplay.store.Inserter;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Gives each player their one attempt at a challenge. */
@Singleton
public class Attempts implements PlayerListener {
    /** {@code isNew} also holds for the retry of the request that began it. */
    public record Begun(Game<State> game, boolean isNew) {}

    private record Found(UUID gameId, @Nullable Game<State> created, boolean isRetry) {}

    private static final int MAX_RACERS = 100;
    private static final int ERASE_STEP = 200;

    /** Retention must not take an idle attempt before its timeout has given it a result. */
    private static final Duration TIME_TO_END = Duration.ofMinutes(1);

    private final Database database;
    private final DatabaseClock clock;
    private final Games<State, ?> games;
    private final ChallengeTable challenges;
    private final AttemptTable attempts;

    Attempts(
            Database database,
            DatabaseClock clock,
            GameRegistry registry,
            ChallengeTable challenges,
            AttemptTable attempts) {
        this.database = database;
        this.clock = clock;
        games = registry.of(Minesweeper.RULES);
        this.challenges = challenges;
        this.attempts = attempts;
    }

    public CompletableFuture<Begun> begin(UUID challengeId, Caller caller) {
        Actor actor = caller.actor();
        Inserter.CreateKey key = caller.createKey("attempt " + challengeId, () -> "");
        return database.transaction(
                        actor.share().get(), () -> findOrCreate(challengeId, actor, key == null ? null : key.id()))
                .thenCompose(found -> found.created() == null
                        ? earlier(found, actor)
                        : completedFuture(new Begun(found.created(), true)));
    }

    @Override
    public boolean eraseSome(UUID playerId) {
        return attempts.erase(playerId, ERASE_STEP) == ERASE_STEP;
    }

    /** The challenge's lock lets one call at a time look for the player's attempt, and none add one to a close. */
    private Found findOrCreate(UUID challengeId, Actor actor, @Nullable UUID key) {
        Challenge challenge = Challenges.visibleTo(actor, challenges.lock(challengeId));
        AttemptTable.Row earlier =
                attempts.find(challengeId, actor.requirePlayer()).orElse(null);
        if (earlier != null) {
            return new Found(earlier.gameId(), null, key != null && key.equals(earlier.createKey()));
        }
        checkTakesAnother(challenge);
        Game<State> game = games.createHere(
                actor,
                new Creation<>(
                        challenge.puzzle(),
                        null,
                        challengeId,
                        challenge.race() ? challenge.opensAt() : null,
                        challenge.closesAt().plus(TIME_TO_END)));
        attempts.insert(challengeId, new AttemptTable.Row(game.id(), key), actor);
        return new Found(game.id(), game, false);
    }

    private void checkTakesAnother(Challenge challenge) {
        Instant now = clock.instant();
        if (challenge.phase() != Challenge.Phase.OPEN || challenge.isDueToClose(now)) {
            throw Refusal.conflict("not-open", "The challenge has closed.");
        }
        if (now.isBefore(challenge.opensAt())) {
            throw Refusal.conflict("not-open", "The challenge opens at " + challenge.opensAt() + ".");
        }
        if (challenge.race() && challenge.attempts() >= MAX_RACERS) {
            throw Refusal.conflict(
                    "seat-taken", "The race has its " + MAX_RACERS + " players. You can still follow its results.");
        }
    }

    private CompletableFuture<Begun> earlier(Found found, Actor actor) {
        return (found.isRetry() ? games.history().at(found.gameId(), 0, actor) : games.current(found.gameId()))
                .thenApply(game -> new Begun(game, found.isRetry()))
                .exceptionallyCompose(failure -> CompletableFuture.failedFuture(
                        Futures.isRefusal(failure, Refusal.Ground.NOT_FOUND)
                                ? Refusal.conflict(
                                        "not-open", "The challenge has closed, and your attempt was deleted.")
                                : failure));
    }
}
