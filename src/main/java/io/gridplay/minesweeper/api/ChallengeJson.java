package io.gridplay.minesweeper.api;

import io.gridplay.http.json.CellJson;
import io.gridplay.minesweeper.challenge.Challenge;
import io.gridplay.minesweeper.rules.Minefield;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "Challenge", description = "One secret board, at which each player has one attempt.")
public record ChallengeJson(
        @Schema(description = "Whoever knows it may make an attempt.")
        UUID id,

        @Schema(nullable = true, description = "As its maker gave it; a daily one's date.") @Nullable
        String name,

        MinesweeperSettings settings,
        CellJson start,

        @Schema(description = "From when it takes attempts.")
        Instant opensAt,

        @Schema(description = "When it closes, or closed. Unfinished attempts are then lost.")
        Instant closesAt,

        @Schema(description = Docs.RACE) boolean race,

        @Schema(description = "How many players have begun one.")
        int attempts,

        @Schema(
                nullable = true,
                description = "The whole board in digits and `*`. Null until it closes, for its maker too.")
        @Nullable
        List<String> layout) {

    static ChallengeJson of(Challenge challenge) {
        Minefield field = challenge.disclosedField();
        return new ChallengeJson(
                challenge.id(),
                challenge.name(),
                MinesweeperSettings.of(challenge.puzzle().settings()),
                new CellJson(challenge.start().row(), challenge.start().col()),
                challenge.opensAt(),
                challenge.closesAt(),
                challenge.race(),
                challenge.attempts(),
                field == null ? null : field.uncovered());
    }
}
