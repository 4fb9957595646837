package io.gridplay.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game's latest entries move from its row to a segment whenever there are enough of them, and when it ends. */
class PackingIT extends TwoReplicas {
    private static final String SMALL = "{'rows': 16, 'cols': 16, 'mines': 250}";

    /** Its state is written only with a segment, so a replica that reads it must replay the rest. */
    private static final String LARGE = "{'rows': 80, 'cols': 80, 'mines': 6000}";

    @ParameterizedTest
    @ValueSource(strings = {SMALL, LARGE})
    void thePastReadsTheSameBeforeDuringAndAfter(String settings) throws Exception {
        Transcript game = new Transcript(client, settings);
        game.play(5);
        assertThat(tailBytesOf(game.game)).as("Not packed yet").isPositive();
        game.checkAll();

        AtomicBoolean over = new AtomicBoolean();
        Crowd.of(3, number -> {
            if (number == 0) {
                try {
                    game.play(120);
                    game.send(game.game.post("resign"));
                } finally {
                    over.set(true);
                }
            }
            for (Random random = new Random(number); !over.get(); ) {
                game.checkOneOfTheLatest(random);
            }
            return number;
        });

        assertThat(tailBytesOf(game.game)).isZero();
        assertThat(segmentsOf(game.game)).isBetween(5, 30);
        game.checkAll();
    }

    @ParameterizedTest
    @ValueSource(strings = {SMALL, LARGE})
    void aCrashInTheMiddleLosesNothing(String settings) throws Exception {
        Transcript game = new Transcript(client, settings);
        game.play(5);
        Request resign = game.game.post("resign").keyed();

        try (Gate gate = Gate.afterInsert(database, "game_log")) {
            CompletableFuture<Reply> lost = a.sendAsync(resign);
            gate.awaitArrival();
            database.crash();
            lost.join().expectUnavailable();
            database.start();
        }

        assertThat(tailBytesOf(game.game)).as("Not packed").isPositive();
        game.checkAll();
        game.send(resign);
        assertThat(tailBytesOf(game.game)).isZero();
        game.checkAll();
    }

    @Test
    void aReplicaKilledInTheMiddleLosesAndRepeatsNothing() throws Exception {
        Transcript game = new Transcript(client, LARGE);
        game.play(5);
        int segments = segmentsOf(game.game);
        Request resign = game.game.post("resign").keyed();

        try (Gate gate = Gate.afterInsert(database, "game_log")) {
            CompletableFuture<Reply> lost = a.sendAsync(resign);
            gate.awaitArrival();
            a.kill();
            assertThat(lost).failsWithin(Request.PATIENCE);
            game.checkReads();
        } finally {
            a.kill();
            a.startAgain();
        }

        game.send(resign);
        assertThat(segmentsOf(game.game)).isEqualTo(segments + 1);
        game.checkAll();
    }

    private int segmentsOf(Game game) throws Exception {
        return database.number("select count(*) from game_log where game_id = ?::uuid", game.id());
    }

    private int tailBytesOf(Game game) throws Exception {
        return database.number("select length(tail) from game where id = ?::uuid", game.id());
    }
}
