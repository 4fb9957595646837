package io.gridplay.tictactoe.api;

import static java.util.Objects.requireNonNull;

import io.gridplay.tictactoe.rules.Settings;
import io.gridplay.tictactoe.seek.Lobby;
import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A player who waits for an opponent.")
public record TicTacToeSeek(
        TicTacToeSeekSettings settings,

        @Schema(description = "Whether the result will move both ratings.")
        boolean rated,

        @Schema(description = "Who waits.") UUID playerId,

        @Schema(nullable = true, description = "Null if they have none.") @Nullable
        String name,

        @Schema(description = "Theirs on this board when they began to wait; 1500 for a newcomer.")
        double rating,

        @Schema(nullable = true, description = "How far the opponent's rating may be from that; null for any.")
        @Nullable
        Integer ratingGap,

        @Schema(description = "When they began to wait.") Instant createdAt) {

    @Schema(description = "To take the seek up, post these as a seek, with the same `rated`.")
    public record TicTacToeSeekSettings(
            @Schema(description = Variants.ROWS) int rows,
            @Schema(description = Variants.COLS) int cols,

            @Schema(description = "Marks in a row that win.")
            int winLength,

            @Schema(description = Variants.EXACT) boolean exact,
            TicTacToeTimeControl clock) {}

    static TicTacToeSeek of(Lobby.Item item) {
        Settings wanted = item.seek().settings();
        return new TicTacToeSeek(
                new TicTacToeSeekSettings(
                        wanted.rows(),
                        wanted.cols(),
                        wanted.winLength(),
                        wanted.exact(),
                        TicTacToeTimeControl.of(requireNonNull(wanted.clock()))),
                wanted.rated(),
                item.player(),
                item.name(),
                item.rating(),
                item.seek().ratingGap(),
                item.createdAt());
    }
}
