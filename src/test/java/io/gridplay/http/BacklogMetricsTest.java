package io.gridplay.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import io.gridplay.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.function.DoublePredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

/** The gauges that tell what is waiting in the database. */
@QuarkusTest
class BacklogMetricsTest {
    private static final String LAG = "gridplay_results_lag_seconds";
    private static final String OVERDUE = "gridplay_deadlines_overdue";

    @Inject
    DataSource database;

    @Test
    void theyRiseWhileResultsAndDeadlinesAreHeldUpAndThenFall() throws SQLException {
        Game due = Game.any(Game.MINESWEEPER);
        try (Connection holder = database.getConnection();
                Statement sql = holder.createStatement()) {
            sql.execute("insert into game_alarm values ('" + due.id() + "', now() + interval '3 s')");
            sql.execute("begin; set local idle_in_transaction_session_timeout = 0");
            try {
                sql.execute("select from game_alarm where game_id = '" + due.id() + "' for update");
                sql.execute("select from result_counter for update");
                Game.any(Game.MINESWEEPER).play("resign");

                awaitMetric(LAG, seconds -> seconds > 2);
                awaitMetric(OVERDUE, count -> count > 0);
            } finally {
                sql.execute("rollback");
            }
        }
        awaitMetric(LAG, seconds -> seconds == 0);
        awaitMetric(OVERDUE, count -> count == 0);
    }

    @Test
    void waitingSeeksAreCounted() {
        for (int seconds : new int[] {9001, 9002, 9003}) {
            Request.post("/v1/tictactoe/seeks")
                    .as(Game.newPlayer())
                    .json("{'clock': {'secondsPerMove': " + seconds + "}}")
                    .send()
                    .expect(201);
        }
        Sql sql = new Sql(database);

        awaitMetric(
                "gridplay_seeks_waiting",
                count -> count >= 3
                        && sql.value("select count(*) from tictactoe_seek").equals((long) count));
    }

    @Test
    void everyMetricThatAnAlertNamesExists() throws IOException {
        String alerts = Files.readString(Path.of("deploy/kubernetes/components/monitoring/alerts.yaml"));
        Game.newPlayer();

        assertThat(Server.underTest().metrics().split("[{ \n]"))
                .contains(Pattern.compile("gridplay_\\w+")
                        .matcher(alerts)
                        .results()
                        .map(MatchResult::group)
                        .toArray(String[]::new));
    }

    private static void awaitMetric(String name, DoublePredicate condition) {
        await(name)
                .atMost(Request.PATIENCE)
                .until(() -> condition.test(Server.underTest().metric(name)));
    }
}
