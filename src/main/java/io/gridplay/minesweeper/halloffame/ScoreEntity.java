package io.gridplay.minesweeper.halloffame;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

@Entity(name = "Score")
@Table(name = "minesweeper_score")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields
class ScoreEntity {
    @Id
    UUID gameId;

    UUID player;
    String leaderboard;
    String name;
    long elapsedMs;
    Instant finishedAt;
    int moves;
    int bbbv;

    static ScoreEntity of(Score score) {
        ScoreEntity entity = new ScoreEntity();
        entity.gameId = score.gameId();
        entity.player = score.player();
        entity.leaderboard = score.leaderboard();
        entity.name = requireNonNull(score.name());
        entity.elapsedMs = score.elapsedMs();
        entity.finishedAt = score.finishedAt();
        entity.moves = score.moves();
        entity.bbbv = score.bbbv();
        return entity;
    }

    Score toScore() {
        return new Score(gameId, player, leaderboard, name, elapsedMs, finishedAt, moves, bbbv);
    }
}
