package io.gridplay.faults;

import static io.gridplay.testing.Recording.RELEASE_1_0_0;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Recording;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** One database of 1.0.0 on its way to the present schema: the first attempts are killed, and the last gets through. */
@Tag("faults")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class MigrationIT {
    /** Tables have been made, filled and altered by then, and others are still to come. */
    private static final int HALFWAY = 12;

    /** Longer than each timeout that a replica sets on its connections. */
    private static final Duration SLOW = Duration.ofSeconds(7);

    private Postgres database;
    private Replica a;
    private Replica b;

    @BeforeAll
    void load() throws Exception {
        Path logs = Programs.emptyLogFolder(getClass());
        a = new Replica(logs.resolve("a.log"));
        b = new Replica(logs.resolve("b.log"));
        database = Postgres.empty(logs.resolve("postgresql.log"));
        RELEASE_1_0_0.load(database.source());
    }

    @AfterAll
    void stop() throws Exception {
        a.kill();
        b.kill();
        database.remove();
    }

    @Test
    @Order(1)
    void theOldStatementsFitTheOldSchema() {
        assertThat(RELEASE_1_0_0.statements()).isNotEmpty().allMatch(this::fitsTheSchema);
    }

    @Test
    @Order(2)
    void aKillHalfwayChangesNothing() throws Exception {
        killAt(() -> Gate.afterSchemaChanges(database, HALFWAY));
    }

    /** Were the two in separate transactions, the next start would run the migration on its own result. */
    @Test
    @Order(3)
    void aKillAsFlywayRecordsTheMigrationChangesNothing() throws Exception {
        killAt(() -> Gate.atCommit(database, "flyway_schema_history"));
    }

    @Test
    @Order(4)
    void aSlowMigrationRunsToItsEndWhileAnotherReplicaWaits() throws Exception {
        try (Gate gate = Gate.afterSchemaChanges(database, HALFWAY)) {
            a.launch(database.settings());
            b.launch(database.settings());
            gate.awaitArrival();
            Thread.sleep(SLOW.toMillis());
        }
        a.awaitReady();
        b.awaitReady();

        Recording.expectSame(b, RELEASE_1_0_0.exchanges().stream());
        assertThat(a.log() + b.log()).doesNotContain(" ERROR ");
    }

    /** So a replica of 1.0.0 that was left running can neither skip a result nor honour a revoked token. */
    @Test
    @Order(5)
    void noOldStatementFitsTheNewSchema() {
        assertThat(RELEASE_1_0_0.statements()).isNotEmpty().noneMatch(this::fitsTheSchema);
    }

    private void killAt(Callable<Gate> point) throws Exception {
        List<String> before = database.contents("--schema=public");
        try (Gate gate = point.call()) {
            a.launch(database.settings());
            gate.awaitArrival();
            a.kill();
            gate.endWaitingSessions();
        }
        assertThat(database.contents("--schema=public").equals(before))
                .as("The schema and its rows are as they were")
                .isTrue();
    }

    private boolean fitsTheSchema(String statement) {
        try {
            database.execute("prepare old as " + statement);
            return true;
        } catch (SQLException refused) {
            assertThat(refused.getMessage()).contains("does not exist");
            return false;
        }
    }
}
