package io.gridplay.faults;

import static io.gridplay.faults.Requests.flag;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The clock of replica b is a minute ahead. This test's own clock is the database's, since they share a machine. */
class SkewedClockIT extends TwoReplicas {
    private static final Duration TOLERANCE = Duration.ofMillis(100);

    @Override
    Map<String, String> settingsOfB() {
        return Map.of(
                "LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1",
                "FAKETIME", "+60s",
                "FAKETIME_DONT_FAKE_MONOTONIC", "1",
                // Its workaround for some versions of glibc makes every timed wait of a JVM return at once.
                "FAKETIME_FORCE_MONOTONIC_FIX", "0");
    }

    @BeforeAll
    void theClocksDiffer() {
        assertThat(b.metric("process_start_time_seconds") - a.metric("process_start_time_seconds"))
                .as("Seconds that b is ahead, which needs Debian's faketime")
                .isBetween(50.0, 70.0);
    }

    @Test
    void aGameTakesItsRealTimeWhicheverReplicaStartsOrEndsIt() throws Exception {
        for (List<Replica> order : List.of(List.of(a, b), List.of(b, a))) {
            Request creation = Game.creation(Game.MINESWEEPER, "{'layout': ['*.', '..', '.*']}");
            Game game = Game.of(sendAndCheckTime(order.get(1), creation, "createdAt"), null);
            Reply started = sendAndCheckTime(order.get(0), game.post("reveal", 0, 1), "startedAt");
            Thread.sleep(1000);
            Reply ended = sendAndCheckTime(order.get(1), game.post("resign"), "finishedAt");

            assertThat(Duration.ofMillis(ended.number("elapsedMs")))
                    .isEqualTo(Duration.between(time(started, "startedAt"), time(ended, "finishedAt")))
                    .isGreaterThan(Duration.ofSeconds(1).minus(TOLERANCE));
            sendAndCheckTime(order.get(0), game.post("restart"), "createdAt");
        }
    }

    @Test
    void timeNeverRunsBackwardsInAGameOnBothReplicas() throws Exception {
        Instant before = Instant.now();
        Game game = client.create();
        for (int cell = 0; cell < 200; cell++) {
            client.send(flag(game, cell).keyed()).expect(200);
        }

        assertThat(client.history(game).stream()
                        .map(entry -> Instant.parse(entry.get("at").asText())))
                .hasSize(201)
                .isSorted()
                .allSatisfy(at -> expectSince(before, at));
    }

    private static Reply sendAndCheckTime(Replica replica, Request request, String member) {
        Instant before = Instant.now();
        Reply reply = replica.send(request);
        expectSince(before, time(reply, member));
        return reply;
    }

    private static void expectSince(Instant before, Instant time) {
        assertThat(time).isBetween(before.minus(TOLERANCE), Instant.now().plus(TOLERANCE));
    }

    private static Instant time(Reply snapshot, String member) {
        return Instant.parse(snapshot.string(member));
    }
}
