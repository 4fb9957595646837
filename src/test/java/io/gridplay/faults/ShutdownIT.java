package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static io.gridplay.faults.Requests.flag;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import java.net.Socket;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShutdownIT extends TwoReplicas {
    @Override
    Map<String, String> settings() {
        return Map.of("QUARKUS_SHUTDOWN_TIMEOUT", Request.PATIENCE.toSeconds() + "s");
    }

    @Test
    void sigtermSendsWatchersOnAndFinishesWhatWasAccepted() throws Exception {
        Game game = client.create();
        Request move = flag(game, 0).header("Expect", "100-continue");
        try (EventSource watcher = new EventSource(game, a, b);
                Socket accepted = a.begin(move)) {
            assertThat(Server.statusOn(accepted)).isEqualTo(100);

            a.signal("TERM");
            await("the watcher's move to the other replica").until(() -> b.metric("gridplay_watchers") == 1);
            await("the wait for the request").until(() -> a.log().contains("Waiting for HTTP requests"));
            assertThat(a.isReady()).isFalse();

            accepted.getOutputStream().write(move.body().getBytes(UTF_8));
            assertThat(Server.statusOn(accepted)).isEqualTo(200);
            a.awaitExit();
            assertThat(database.versionOf(game)).isEqualTo(1);
            watcher.awaitVersion(1);
        }
    }
}
