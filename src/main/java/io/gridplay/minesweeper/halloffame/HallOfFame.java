package io.gridplay.minesweeper.halloffame;

import io.gridplay.db.Database;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Status;
import io.gridplay.play.Actor;
import io.gridplay.play.Game;
import io.gridplay.play.GameRegistry;
import io.gridplay.play.Games;
import io.gridplay.ranking.Entry;
import io.gridplay.ranking.Rankings;
import io.gridplay.ranking.Standing;
import io.gridplay.store.GameTable;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Enters and withdraws scores. A score changes only under its game's lock. */
@ApplicationScoped
public class HallOfFame {
    /** A score, and where it stands among those of all time. */
    public record Ranked(Score score, Standing standing) {}

    private final Database database;
    private final Games<State, ?> games;
    private final GameTable table;
    private final ScoreQueries scores;
    private final Rankings rankings;

    HallOfFame(Database database, GameRegistry registry, GameTable table, ScoreQueries scores, Rankings rankings) {
        this.database = database;
        games = registry.of(Minesweeper.RULES);
        this.table = table;
        this.scores = scores;
        this.rankings = rankings;
    }

    /** A game's entry, or the one that it would have once entered. */
    public CompletableFuture<Ranked> entryOf(Game<State> game, Actor actor) {
        return database.query(actor.share().get(), () -> {
            ScoreEntity entered = entered(game.id());
            return ranked(Score.of(game, entered == null ? null : entered.name), actor);
        });
    }

    /** Enters a game, or renames its entry. */
    public CompletableFuture<Ranked> enter(UUID gameId, Actor actor, String name) {
        return database.transaction(actor.share().get(), () -> {
            Game<State> game = games.lockHere(gameId);
            actor.seatIn(game.envelope());
            Score score = Score.of(game, name);
            ScoreEntity entered = entered(gameId);
            if (entered == null) {
                table.keep(gameId, GameTable.FOR_EVER);
                scores.persist(ScoreEntity.of(score));
            } else {
                entered.name = name;
            }
            scores.flush();
            rankings.putIfBest(score.entries());
            return ranked(score, actor);
        });
    }

    /** Null if the game has no entry. It reads the database on this thread. */
    public @Nullable String nameOf(UUID gameId) {
        return scores.findByIdOptional(gameId)
                .filter(score -> !score.barred)
                .map(score -> score.name)
                .orElse(null);
    }

    /** Takes a game out, if it is in. When the operator does it, the game can never be entered again. */
    public CompletableFuture<?> withdraw(UUID gameId, Actor actor) {
        return database.transaction(actor.share().get(), () -> {
            Game<State> game = games.lockHere(gameId);
            boolean bars = actor.role() == Actor.Role.OPERATOR;
            if (!bars) {
                actor.seatIn(game.envelope());
            }
            ScoreEntity nameless = ScoreEntity.of(Score.of(game, null));
            ScoreEntity entered = unlist(gameId);
            table.keep(gameId, null);
            if (bars) {
                nameless.barred = true;
                scores.getEntityManager().merge(nameless);
            } else if (entered != null) {
                scores.delete(entered);
            }
            return true;
        });
    }

    /** In the transaction that deletes a game, whose score goes with its row. */
    public void deletingHere(Game<State> game) {
        if (game.state().ranked() && game.state().status() == Status.WON) {
            unlist(game.id());
        }
    }

    /** Gives its places to the player's next best. Null if it was not entered. */
    private @Nullable ScoreEntity unlist(UUID gameId) {
        ScoreEntity entered = scores.findById(gameId);
        if (entered == null || entered.barred) {
            return null;
        }
        Score score = entered.toScore();
        List<String> lists = score.entries().stream().map(Entry::list).toList();
        rankings.lock(score.player());
        rankings.replace(
                score.player(),
                lists,
                scores.runnersUp(score).stream()
                        .flatMap(other -> other.entries().stream())
                        .filter(entry -> lists.contains(entry.list()))
                        .toList());
        return entered;
    }

    private @Nullable ScoreEntity entered(UUID gameId) {
        ScoreEntity entered = scores.findById(gameId);
        if (entered != null && entered.barred) {
            throw Score.notRanked("The operator has withdrawn this game from the hall of fame.");
        }
        return entered;
    }

    /** A caller in the game's own group is told its place in that group. */
    private Ranked ranked(Score score, Actor actor) {
        String group = Objects.equals(actor.group(), score.group()) ? score.group() : null;
        return new Ranked(score, rankings.standing(score.entry(Period.ALL, group)));
    }
}
