package io.gridplay.http.json;

import io.gridplay.engine.Seat;
import io.gridplay.play.Game;
import io.gridplay.store.Envelope;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The members that every kind of game shows. */
public abstract class GameJson {
    @Schema(description = "A player of a game.")
    public record SeatedPlayer(
            @Schema(description = "The player's id.") UUID id,

            @Schema(
                    nullable = true,
                    description = "`X` or `O`; null in Minesweeper and in a `local` game.",
                    examples = "X")
            @Nullable
            String side) {}

    @Schema(description = "Whoever knows it may watch the game.")
    public final UUID id;

    @Schema(description = "0 for a new game; each request that changes it adds 1.")
    public final int version;

    @Schema(
            nullable = true,
            description = "The new player's token, only in the reply to a create that had none. Keep it.")
    public final @Nullable String token;

    @Schema(description = "When the game was created.")
    public final Instant createdAt;

    @Schema(nullable = true, description = "When the clock started: at the first reveal or move.")
    public final @Nullable Instant startedAt;

    @Schema(nullable = true, description = "When the game ended.")
    public final @Nullable Instant finishedAt;

    @Schema(description = "From `startedAt` to the latest change. It stops at the end.")
    public final long elapsedMs;

    @Schema(nullable = true, description = "The game that a restart made of this one.")
    public final @Nullable UUID nextGameId;

    @Schema(
            nullable = true,
            description =
                    "Null until the end. `resigned`, `restarted` or `timeout`; in Minesweeper also `cleared`, `flagged` or `mine`;"
                            + " in tic-tac-toe also `line`, `full`, `agreed` or `aborted`. More may be added.",
            examples = "resigned")
    public final @Nullable String endReason;

    @Schema(description = "In the order that they were seated.")
    public final List<SeatedPlayer> players;

    @Schema(description = "Whether the caller is one of its players.")
    public final boolean yours;

    protected <S> GameJson(Game<S> shown, Viewer viewer) {
        Envelope game = shown.envelope();
        token = viewer.newToken();
        yours = viewer.seat() != null;
        endReason = shown.endReason();
        players = new ArrayList<>(game.players().size());
        for (UUID player : game.players()) {
            players.add(new SeatedPlayer(player, shown.rules().sideOf(shown.state(), new Seat(players.size()))));
        }
        id = game.id();
        version = game.version();
        createdAt = game.origin().createdAt();
        startedAt = game.startedAt();
        finishedAt = game.finishedAt();
        elapsedMs = game.elapsedMs();
        nextGameId = game.nextGameId();
    }
}
