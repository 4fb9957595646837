package io.gridplay.tictactoe.seek;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.engine.Refusal;
import io.gridplay.play.Actor;
import io.gridplay.play.Caller;
import io.gridplay.play.Creation;
import io.gridplay.play.Game;
import io.gridplay.play.GameRegistry;
import io.gridplay.play.Games;
import io.gridplay.store.Inserter.CreateKey;
import io.gridplay.tictactoe.TicTacToe;
import io.gridplay.tictactoe.rating.Ratings;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.State;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Pairs a seek with a waiting one, or makes it wait, in one transaction. That locks the player, for their limit and
 * their keys; then the pool; then the waiting game.
 */
@Singleton
public class Matchmaker {
    /** {@code isNew} is false where the player was paired, or was waiting for the same already. */
    public record Sought(Game<State> game, boolean isNew) {}

    private static final int MOST_WAITING = 5;

    /** Stored by name. */
    private enum Outcome {
        CREATED,
        ALREADY_WAITING,
        PAIRED
    }

    /** {@code game} is null unless this transaction changed it. */
    private record Placement(
            Outcome outcome, UUID gameId, @Nullable Game<State> game) {}

    private final Database database;
    private final Games<State, Fact> games;
    private final SeekTable seeks;
    private final Ratings ratings;

    Matchmaker(Database database, GameRegistry registry, SeekTable seeks, Ratings ratings) {
        this.database = database;
        this.seeks = seeks;
        this.ratings = ratings;
        games = registry.of(TicTacToe.RULES);
    }

    public CompletableFuture<Sought> seek(Caller caller, Seek seek) {
        Actor actor = caller.actor();
        CreateKey key = caller.createKey("seek", () -> seek.arguments(actor.group()));
        return database.transaction(actor.share().get(), () -> placeOnce(actor, seek, key))
                .thenCompose(placed ->
                        gameOf(placed, actor).thenApply(game -> new Sought(game, placed.outcome() == Outcome.CREATED)));
    }

    /** A seek waits at version 0, and is paired at version 1. */
    private CompletableFuture<Game<State>> gameOf(Placement placed, Actor actor) {
        return placed.game() != null
                ? completedFuture(placed.game())
                : games.history().at(placed.gameId(), placed.outcome() == Outcome.PAIRED ? 1 : 0, actor);
    }

    private Placement placeOnce(Actor actor, Seek seek, @Nullable CreateKey key) {
        UUID player = actor.requirePlayer();
        boolean bot = lockAndTellIfBot(player);
        Placement earlier = key == null ? null : earlierUseOf(key);
        if (earlier != null) {
            return earlier;
        }
        double rating = ratings.now(player, seek.settings().variant());
        Placement placed = place(
                actor,
                seek,
                new Seeker(player, bot, actor.group(), seek.pool(actor.group()), rating, seek.ratingGap()));
        if (key != null) {
            database.jdbc(connection -> Rows.update(
                    connection,
                    "insert into tictactoe_seek_key (id, request, game_id, outcome) values (?, ?, ?, ?)",
                    key.id(),
                    key.request(),
                    placed.gameId(),
                    placed.outcome().name()));
        }
        return placed;
    }

    private Placement place(Actor actor, Seek seek, Seeker seeker) {
        List<SeekTable.Waiting> own = seeks.ofPlayer(seeker.player());
        for (SeekTable.Waiting waiting : own) {
            if (waiting.pool().equals(seeker.pool()) && Objects.equals(waiting.ratingGap(), seeker.ratingGap())) {
                return new Placement(Outcome.ALREADY_WAITING, waiting.gameId(), null);
            }
        }
        seeks.lockPool(seeker.pool());
        Game<State> paired = pair(actor, seeker);
        if (paired != null) {
            return new Placement(Outcome.PAIRED, paired.id(), paired);
        }
        if (own.size() >= MOST_WAITING) {
            throw Refusal.conflict(
                    "too-many-seeks", "You have " + MOST_WAITING + " seeks waiting. Abort one, or let it run out.");
        }
        Game<State> created = games.createHere(actor, Creation.of(State.fresh(seek.settings()), null));
        seeks.insert(created.id(), requireNonNull(created.deadline()), seeker);
        return new Placement(Outcome.CREATED, created.id(), created);
    }

    private @Nullable Game<State> pair(Actor actor, Seeker seeker) {
        List<UUID> passed = new ArrayList<>();
        for (UUID id = seeks.nearest(seeker, passed); id != null; id = seeks.nearest(seeker, passed)) {
            try {
                Game<State> game = games.joinHere(id, actor);
                seeks.delete(id);
                return game;
            } catch (Refusal refusal) {
                if (refusal.ground() == Refusal.Ground.UNAVAILABLE) {
                    throw refusal;
                }
                // It was withdrawn or deleted, or ran out, just now.
                passed.add(id);
            }
        }
        return null;
    }

    /** The row is read under its lock, so no seek slips in behind a ban or a deletion. */
    private boolean lockAndTellIfBot(UUID player) {
        List<Boolean> bot = database.jdbc(connection -> Rows.query(
                connection,
                "select bot from player where id = ? and not banned and deleted_at is null for no key update",
                row -> row.getBoolean(1),
                player));
        if (bot.isEmpty()) {
            throw new Refusal(Refusal.Ground.FORBIDDEN, "banned", "This player has been banned or deleted.");
        }
        return bot.get(0);
    }

    private @Nullable Placement earlierUseOf(CreateKey key) {
        List<Placement> found = database.jdbc(connection -> Rows.query(
                connection,
                "select request, outcome, game_id from tictactoe_seek_key where id = ?",
                row -> {
                    Caller.checkSameRequest(key.request(), row.getLong(1));
                    return new Placement(Outcome.valueOf(row.getString(2)), row.getObject(3, UUID.class), null);
                },
                key.id()));
        return found.isEmpty() ? null : found.get(0);
    }
}
