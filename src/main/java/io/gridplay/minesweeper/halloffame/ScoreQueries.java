package io.gridplay.minesweeper.halloffame;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

@Singleton
class ScoreQueries implements PanacheRepositoryBase<ScoreEntity, UUID> {
    /** Scores that agree on these points stand in the same ones of the given score's lists, so the best speaks for all. */
    private static final String RUNNERS_UP = """
            select distinct on (automated, same_group, same_periods) s.*
            from minesweeper_score s,
                lateral (select s.group_name is not distinct from cast(:groupName as text),
                                array_agg(date_trunc(period, s.finished_at, 'UTC')
                                          = date_trunc(period, cast(:finishedAt as timestamptz), 'UTC'))
                         from unnest(array['month', 'week', 'day']) period) compared (same_group, same_periods)
            where player = :player and leaderboard = :leaderboard and game_id <> :gameId and not barred
            order by automated, same_group, same_periods, elapsed_ms, finished_at, game_id
            """;

    /** A few of the player's other scores, among which are those that take this one's places when it goes. */
    List<Score> runnersUp(Score score) {
        return getSession()
                .createNativeQuery(RUNNERS_UP, ScoreEntity.class)
                .setParameter("groupName", score.group(), String.class)
                .setParameter("finishedAt", score.finishedAt())
                .setParameter("player", score.player())
                .setParameter("leaderboard", score.leaderboard().name())
                .setParameter("gameId", score.gameId())
                .list()
                .stream()
                .map(ScoreEntity::toScore)
                .toList();
    }
}
