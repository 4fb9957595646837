package io.gridplay.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.Refusal;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import io.quarkus.test.junit.QuarkusTest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jboss.logmanager.ExtHandler;
import org.jboss.logmanager.ExtLogRecord;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RequestIdTest {
    private static final String ID = "X-Request-Id";

    /** Fails a request after its work is done. */
    public static class BrokenReplies {
        @ServerResponseFilter
        public void breakReply(ContainerResponseContext reply, RoutingContext http) {
            String failure = http.request().getHeader("Test-Break-Reply");
            if (failure != null && reply.getStatus() < 400) {
                throw failure.equals("503") ? Refusal.overloaded() : new IllegalStateException("Broken by a test");
            }
        }
    }

    private final Logger log = Logger.getLogger("io.gridplay.requests");
    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final ExtHandler listener = new ExtHandler() {
        @Override
        protected void doPublish(ExtLogRecord line) {
            lines.add(line.getMdc("requestId") + " " + line.getFormattedMessage() + " " + line.getThrown());
        }
    };

    @BeforeEach
    void listen() {
        log.addHandler(listener);
    }

    @AfterEach
    void stopListening() {
        log.removeHandler(listener);
    }

    @Test
    void everyReplyHasAnIdOfItsOwn() {
        assertThat(Stream.of("/", "/q/openapi", "/q/health/live", "/v1/minesweeper/presets", "/v1/nothing", "/nothing")
                        .map(path -> Request.get(path).send().header(ID)))
                .doesNotContainNull()
                .doesNotHaveDuplicates();
    }

    @Test
    void theCallersIdIsKeptIfItIsShortAndPrintable() {
        for (String id : List.of("order-17/a", "x".repeat(128))) {
            assertThat(Request.get("/").header(ID, id).send().header(ID)).isEqualTo(id);
        }
        for (String id : List.of("", "a\tb", "x".repeat(129))) {
            assertThat(Request.get("/").header(ID, id).send().header(ID)).matches("[0-9a-f]{16}");
        }
    }

    @Test
    void browsersMaySendAndReadIt() {
        Reply preflight = new Request("OPTIONS", "/v1/players")
                .header("Origin", "https://games.example")
                .header("Access-Control-Request-Method", "PATCH")
                .header("Access-Control-Request-Headers", "x-request-id")
                .send();

        assertThat(preflight.header("Access-Control-Allow-Methods")).contains("PATCH");
        assertThat(preflight.header("Access-Control-Allow-Headers")).contains(ID);
        assertThat(preflight.header("Access-Control-Expose-Headers")).contains(ID);
    }

    @Test
    void a503IsInTheLogUnderItsIdAndWithoutItsQuery() {
        Game game = Game.any(Game.MINESWEEPER);

        Reply reply =
                game.get("?_private=1").header("Test-Break-Reply", "503").send().refused(503, "unavailable");

        assertThat(lines)
                .singleElement()
                .asString()
                .startsWith(reply.header(ID) + " GET " + game.path() + " got 503: The service has more work");
    }

    @Test
    void aFailureAfterTheCommitSaysThatTheChangeMayStandAndIsInTheLog() {
        Game game = Game.any(Game.MINESWEEPER);

        // Past the contract's check, which allows no 500.
        Reply reply =
                new Server(Server.underTest().port).send(game.post("resign").header("Test-Break-Reply", "500"));

        assertThat(reply.refused(500, "internal-error").string("detail"))
                .contains("may have been made", "Idempotency-Key");
        game.read().has("{'version': 1}");
        assertThat(lines)
                .singleElement()
                .asString()
                .startsWith(reply.header(ID) + " POST " + game.path())
                .contains("Broken by a test");
    }
}
