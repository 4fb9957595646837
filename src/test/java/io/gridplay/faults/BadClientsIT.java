package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.BadClient;
import io.gridplay.testing.Neighbour;
import io.gridplay.testing.Request;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Beside a client that takes all it can get, in a 256 MB heap, another player gets no error. */
class BadClientsIT extends TwoReplicas {
    private static final String DROPPED = "gridplay_slow_clients_dropped_total{reason=\"memory\"";
    private static final int MOST_DIRECT_MEMORY = 100 << 20;

    @Test
    void oneThatReadsNoReply() throws Exception {
        double dropped = a.metric(DROPPED);
        try (BadClient bad = new BadClient(a)) {
            bad.leavesRepliesUnread();
            await("a dropped client").until(() -> a.metric(DROPPED) > dropped);
            aNeighbourPlays();
        }
        await("their memory").until(() -> a.metric("gridplay_slow_clients_held_bytes") == 0);
    }

    @Test
    void oneWhoseWatchersStall() throws Exception {
        try (BadClient bad = new BadClient(a)) {
            bad.stallsWatchers(4000);
            aNeighbourPlays();
            await("most watchers to be dropped").until(() -> a.metric("gridplay_watchers") < 500);
            aNeighbourPlays();
        }
        await("their end").until(() -> a.metric("gridplay_watchers") == 0);
    }

    @Test
    void oneThatFillsTheQueryThreads() throws Exception {
        try (BadClient bad = new BadClient(a)) {
            bad.fillsTheQueryThreads();
            await("a queue").until(() -> a.metric("gridplay_queue_depth{queue=\"queries\"") > 10);
            aNeighbourPlays();
        }
    }

    @Test
    void oneThatFillsTheSearchThreads() throws Exception {
        try (BadClient bad = new BadClient(a)) {
            bad.fillsTheSearchThreads();
            await("a queue").until(() -> a.metric("gridplay_queue_depth{queue=\"searches\"") > 10);
            aNeighbourPlays();
        }
    }

    private void aNeighbourPlays() {
        Neighbour neighbour = new Neighbour(a);
        for (int round = 0; round < 10; round++) {
            for (Request request :
                    List.of(neighbour.move(), neighbour.list(), neighbour.leaderboard(), neighbour.search())) {
                a.send(request).expect(200);
            }
            assertThat(a.metric("jvm_buffer_memory_used_bytes{id=\"direct\"")).isLessThan(MOST_DIRECT_MEMORY);
        }
    }
}
