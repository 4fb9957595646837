package io.gridplay.minesweeper.halloffame;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A score that was entered, or barred. The ranked lists hold only each player's best of these. */
@Entity(name = "Score")
@Table(name = "minesweeper_score")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields
class ScoreEntity {
    @Id
    UUID gameId;

    UUID player;
    String leaderboard;

    @Nullable
    String groupName;

    String name;
    long elapsedMs;
    Instant finishedAt;
    boolean automated;
    boolean barred;
    int moves;
    int bbbv;

    static ScoreEntity of(Score score) {
        ScoreEntity entity = new ScoreEntity();
        entity.gameId = score.gameId();
        entity.player = score.player();
        entity.leaderboard = score.leaderboard().name();
        entity.groupName = score.group();
        entity.name = requireNonNullElse(score.details().name(), "");
        entity.elapsedMs = score.elapsedMs();
        entity.finishedAt = score.finishedAt();
        entity.automated = score.automated();
        entity.moves = score.details().moves();
        entity.bbbv = score.details().bbbv();
        return entity;
    }

    Score toScore() {
        return new Score(
                gameId,
                player,
                new Leaderboard(leaderboard),
                groupName,
                elapsedMs,
                finishedAt,
                automated,
                new Score.Details(name, moves, bbbv));
    }
}
