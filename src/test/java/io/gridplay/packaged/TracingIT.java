package io.gridplay.packaged;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.protobuf.ByteString;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import io.gridplay.testing.TraceReceiver;
import io.opentelemetry.proto.common.v1.KeyValue;
import io.opentelemetry.proto.trace.v1.Span;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TracingIT {
    private static final String CALLERS_SPAN = "00f067aa0ba902b7";
    private static final List<byte[]> EXPORTS = new CopyOnWriteArrayList<>();

    @RegisterExtension
    static final PackagedService SERVICE = new PackagedService();

    private static TraceReceiver receiver;

    @BeforeAll
    static void start() throws IOException {
        receiver = new TraceReceiver(EXPORTS::add);
        SERVICE.start(receiver.settings());
    }

    @AfterAll
    static void stop() {
        receiver.close();
    }

    @Test
    void aMoveJoinsItsCallersTraceAndShowsItsWaitItsSearchAndItsCommit() throws IOException {
        Game game = Game.ticTacToe("{'opponent': 'computer', 'rows': 7, 'cols': 7, 'winLength': 4}");
        String trace = newTraceId();

        Reply reply = in(trace, game.post("move", 3, 3)).send().expect(200);

        List<Span> spans = spansOf(trace);
        assertThat(spans)
                .extracting(Span::getName)
                .containsExactly("POST /v1/tictactoe/games/{id}/move", "wait", "search", "commit");
        Span request = spans.get(0);
        assertThat(hex(request.getParentSpanId())).isEqualTo(CALLERS_SPAN);
        assertThat(attributes(request))
                .containsEntry("gridplay.request_id", reply.header("X-Request-Id"))
                .containsEntry("http.response.status_code", "200");
        assertThat(spans.subList(1, 4)).allSatisfy(step -> {
            assertThat(step.getParentSpanId()).isEqualTo(request.getSpanId());
            assertThat(step.getEndTimeUnixNano()).isLessThanOrEqualTo(request.getEndTimeUnixNano());
        });
    }

    @Test
    void movesThatShareACommitEachShowIt() throws IOException {
        Game game = Game.minesweeper("{'preset': 'expert'}");
        Server server = Server.underTest();
        List<String> traces = Stream.generate(TracingIT::newTraceId).limit(30).toList();

        IntStream.range(0, traces.size())
                .mapToObj(col -> server.sendAsync(in(traces.get(col), game.step(col))))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .forEach(reply -> reply.expect(200));

        for (String trace : traces) {
            assertThat(spansOf(trace).stream().skip(1))
                    .extracting(Span::getName)
                    .containsExactly("wait", "commit");
        }
    }

    @Test
    void nothingThatACallerSentOrMustNotSeeIsExported() throws IOException {
        Game remote = Game.ticTacToe("{'opponent': 'remote'}");
        String invite = remote.read().string("invite");
        Game guest = remote.seatGuest();
        Game.layout("*.*.*", ".....", "**..*").play("reveal", 0, 0);
        remote.get("?_user=in-the-query").header("Gridplay-User", "in-a-header").sendVerbatim();
        remote.post("move")
                .key("in-a-key")
                .json("{'row': 'in-a-refusal'}")
                .send()
                .expect(400);
        Request.get("/v1/tictactoe/games/in-the-path").send().expect(404);
        Request.get("/v1/in-the-path").send().expect(404);
        String last = newTraceId();
        in(last, remote.get("")).send().expect(200);

        assertThat(spansOf(last)).isNotEmpty();
        assertThat(EXPORTS.stream().map(bytes -> new String(bytes, ISO_8859_1)).collect(joining()))
                .contains("/v1/tictactoe/games/{id}/join", "/v1/minesweeper/games/{id}/reveal")
                .doesNotContain(remote.token(), guest.token(), invite, "*.*.*", "in-the-", "in-a-");
    }

    @Test
    void aTraceThatItsCallerDoesNotSampleIsNotExported() throws IOException {
        Game game = Game.any(Game.MINESWEEPER);
        String unsampled = newTraceId();
        String sampled = newTraceId();

        game.step(0)
                .header("traceparent", "00-" + unsampled + "-" + CALLERS_SPAN + "-00")
                .send()
                .expect(200);
        in(sampled, game.step(1)).send().expect(200);

        assertThat(spansOf(sampled)).isNotEmpty();
        assertThat(received(unsampled)).isEmpty();
    }

    private static String newTraceId() {
        return UUID.randomUUID().toString().replace("-", "");
    }

    private static Request in(String trace, Request request) {
        return request.header("traceparent", "00-" + trace + "-" + CALLERS_SPAN + "-01");
    }

    /** In the order of their starts. The request's own span is the last to be sent. */
    private static List<Span> spansOf(String trace) throws IOException {
        await().atMost(Request.PATIENCE)
                .until(() ->
                        received(trace).stream().anyMatch(span -> span.getKind() == Span.SpanKind.SPAN_KIND_SERVER));
        return received(trace);
    }

    private static List<Span> received(String trace) throws IOException {
        List<Span> spans = new ArrayList<>();
        for (byte[] export : EXPORTS) {
            spans.addAll(TraceReceiver.spansIn(export));
        }
        spans.removeIf(span -> !hex(span.getTraceId()).equals(trace));
        spans.sort(Comparator.comparingLong(Span::getStartTimeUnixNano));
        return spans;
    }

    private static Map<String, String> attributes(Span span) {
        return span.getAttributesList().stream()
                .collect(toMap(
                        KeyValue::getKey,
                        pair -> pair.getValue().hasIntValue()
                                ? Long.toString(pair.getValue().getIntValue())
                                : pair.getValue().getStringValue()));
    }

    private static String hex(ByteString id) {
        return HexFormat.of().formatHex(id.toByteArray());
    }
}
