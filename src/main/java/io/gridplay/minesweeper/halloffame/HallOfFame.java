package io.gridplay.minesweeper.halloffame;

import io.gridplay.db.Database;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Actor;
import io.gridplay.play.Game;
import io.gridplay.play.GameRegistry;
import io.gridplay.play.Games;
import io.gridplay.store.GameTable;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Singleton
public class HallOfFame {
    /** {@code rank} is null where the player has a better score. */
    public record Entry(@Nullable Integer rank, Score score) {}

    /** A place on a leaderboard. It carries its rank, so that a deep page counts nothing. */
    public record Place(int rank, long elapsedMs, Instant finishedAt, UUID gameId) {
        public static final Place TOP = new Place(0, -1, Instant.EPOCH, new UUID(0, 0));
    }

    private final Database database;
    private final Games<State, ?> games;
    private final GameTable table;
    private final ScoreQueries scores;

    HallOfFame(Database database, GameRegistry registry, GameTable table, ScoreQueries scores) {
        this.database = database;
        games = registry.of(Minesweeper.RULES);
        this.table = table;
        this.scores = scores;
    }

    /** A game's entry, or the one that it would have once named. */
    public CompletableFuture<Entry> entryOf(Game<State> game, Actor actor) {
        Score unnamed = Score.of(game, null);
        return database.query(actor.share().get(), () -> ranked(unnamed.named(scores.nameOf(game.id()))));
    }

    public CompletableFuture<Entry> name(UUID gameId, Actor actor, String name) {
        return database.transaction(actor.share().get(), () -> {
            Game<State> game = games.lockHere(gameId);
            actor.seatIn(game.envelope());
            Score score = Score.of(game, name);
            table.keep(gameId, GameTable.FOR_EVER);
            scores.getEntityManager().merge(ScoreEntity.of(score));
            scores.flush();
            return ranked(score);
        });
    }

    /** Null if the game has no entry. It reads the database on this thread. */
    public @Nullable String nameOf(UUID gameId) {
        return scores.nameOf(gameId);
    }

    public List<Entry> after(String leaderboard, Place place, int limit) {
        List<Score> page = scores.after(leaderboard, place, limit);
        return IntStream.range(0, page.size())
                .mapToObj(i -> new Entry(place.rank() + 1 + i, page.get(i)))
                .toList();
    }

    private Entry ranked(Score score) {
        return new Entry(scores.playerHasBetter(score) ? null : (int) scores.countBetter(score) + 1, score);
    }
}
