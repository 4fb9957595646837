package io.gridplay.minesweeper.challenge;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.Database;
import io.gridplay.db.DatabaseClock;
import io.gridplay.db.Futures;
import io.gridplay.db.Share;
import io.gridplay.db.Threads;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Game;
import io.gridplay.play.GameRegistry;
import io.gridplay.play.Games;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Closes challenges, so that no attempt can take a move once anything is unsealed.
 *
 * <p>A time alone cannot promise that: an early close is not in the attempts' own deadlines, and replicas' clocks differ
 * a little. So closing is three commits. The challenge stops taking attempts; every attempt is ended; and only then is
 * it marked closed, which is what unseals it. Any replica may repeat any step, so a kill leaves nothing to undo.
 */
@Singleton
class Closer {
    private static final Duration PAUSE = Duration.ofSeconds(2);

    /** As many as one batch writes, so that players' moves wait behind one at most. */
    private static final int STEP = 200;

    private final Database database;
    private final DatabaseClock clock;
    private final Games<State, ?> games;
    private final ChallengeTable challenges;
    private final AttemptTable attempts;

    /** So that a crowd who ask at the close wait for one run. */
    private final Map<UUID, CompletableFuture<Optional<Challenge>>> running = new ConcurrentHashMap<>();

    Closer(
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

    void start(@Observes StartupEvent event, Threads threads) {
        threads.repeat("challenges", PAUSE, this::resumeInterrupted);
    }

    /** A challenge as it is now. One whose time has come is closed first. */
    CompletableFuture<Optional<Challenge>> current(UUID id, Share share) {
        return database.query(share, () -> challenges.find(id))
                .thenCompose(found -> found.isEmpty() ? completedFuture(found) : closedIfDue(found.get(), share));
    }

    /** Empty if it was deleted meanwhile. */
    CompletableFuture<Optional<Challenge>> closedIfDue(Challenge challenge, Share share) {
        return challenge.isDueToClose(clock.instant())
                ? close(challenge.id(), share)
                : completedFuture(Optional.of(challenge));
    }

    CompletableFuture<Optional<Challenge>> close(UUID id, Share share) {
        CompletableFuture<Optional<Challenge>> run = new CompletableFuture<>();
        CompletableFuture<Optional<Challenge>> earlier = running.putIfAbsent(id, run);
        if (earlier != null) {
            return earlier;
        }
        Futures.forward(takeSteps(id, share).whenComplete((closed, failure) -> running.remove(id)), run);
        return run;
    }

    private CompletableFuture<Optional<Challenge>> takeSteps(UUID id, Share share) {
        return database.transaction(share, () -> {
                    challenges.markClosing(id);
                    return true;
                })
                .thenCompose(closing -> endAttempts(id, AttemptTable.BEFORE_ALL, share))
                .thenCompose(ended -> database.transaction(share, () -> {
                    challenges.markClosed(id, clock.instant());
                    return challenges.lock(id);
                }));
    }

    private CompletableFuture<Boolean> endAttempts(UUID id, UUID after, Share share) {
        return database.query(share, () -> attempts.unended(id, after, STEP))
                .thenCompose(step -> step.isEmpty()
                        ? completedFuture(true)
                        : AttemptGames.each(
                                        step, gameId -> games.timeOut(gameId).thenApply(Game::id))
                                .thenCompose(ended -> endAttempts(id, step.get(step.size() - 1), share)));
    }

    /** Otherwise some attempts could play on, after a kill, until somebody next looked at their challenge. */
    private void resumeInterrupted() {
        for (Challenge challenge : challenges.closing(STEP)) {
            Futures.join(close(challenge.id(), Share.ofService("challenges")));
        }
    }
}
