package io.gridplay.http.connection;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PipeliningTest {
    private static final String LAST =
            "GET /nothing HTTP/1.1\r\nHost: x\r\nConnection: close\r\nX-Request-Id: last\r\n\r\n";

    @Test
    void aClientThatDoesNotReadIsServedNoFurtherUntilItDoes() throws Exception {
        Game game = Game.minesweeper("{'rows': 256, 'cols': 256, 'mines': 9000}");
        int moves = 100;
        String requests =
                IntStream.range(0, moves).mapToObj(col -> flag(game, col)).collect(Collectors.joining("", "", LAST));

        try (Socket socket = connect()) {
            socket.getOutputStream().write(requests.getBytes(ISO_8859_1));
            await().atMost(Request.PATIENCE).until(() -> held() > SlowClients.SOCKET_BUFFER_BYTES);
            // Time enough for all the moves, were they let in.
            for (int i = 0; i < moves; i++) {
                assertThat(game.read().number("version")).isLessThan(10);
            }

            assertThat(found("ETag: \"(\\d+)\"", readAll(socket)))
                    .isEqualTo(IntStream.rangeClosed(1, moves)
                            .mapToObj(Integer::toString)
                            .toList());
        }
        await().atMost(Request.PATIENCE).until(() -> held() == 0);
    }

    @Test
    void everyKindOfReplyLetsTheNextRequestIn() throws Exception {
        String largeBody = "{" + " ".repeat(300_000) + "}";
        List<String> kinds = List.of(
                "GET /v1/minesweeper/presets HTTP/1.1\r\n%s\r\n",
                "HEAD /v1/minesweeper/presets HTTP/1.1\r\n%s\r\n",
                "GET /page/main.js HTTP/1.1\r\n%s\r\n",
                "GET /q/health/ready HTTP/1.1\r\n%s\r\n",
                "GET /broken%% HTTP/1.1\r\n%s\r\n",
                "POST /v1/players HTTP/1.1\r\n%sContent-Length: " + largeBody.length() + "\r\n\r\n" + largeBody,
                "PATCH /v1/nothing HTTP/1.1\r\n%sContent-Length: " + largeBody.length() + "\r\n\r\n" + largeBody,
                "POST /v1/players HTTP/1.1\r\n%sExpect: 100-continue\r\nContent-Length: 2\r\n\r\n{}");
        List<String> ids =
                IntStream.range(0, 5 * kinds.size()).mapToObj(Integer::toString).toList();
        String requests = ids.stream()
                .map(id -> kinds.get(Integer.parseInt(id) % kinds.size())
                        .formatted("Host: x\r\nX-Request-Id: " + id + "\r\n"))
                .collect(Collectors.joining("", "", LAST));

        try (Socket socket = connect()) {
            FutureTask<String> replies = new FutureTask<>(() -> readAll(socket));
            new Thread(replies).start();
            socket.getOutputStream().write(requests.getBytes(ISO_8859_1));

            assertThat(found("HTTP/1.1 [2-4].*\r\n(?:.+\r\n)*?X-Request-Id: (\\d+)", replies.get()))
                    .isEqualTo(ids);
        }
    }

    private static String flag(Game game, int col) {
        String body = "{\"row\": 0, \"col\": " + col + "}";
        return "POST " + game.path() + "/flag HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer " + game.token()
                + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
    }

    private Socket connect() throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(64 << 10);
        socket.setSoTimeout((int) Request.PATIENCE.toMillis());
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), Server.underTest().port));
        return socket;
    }

    private static String readAll(Socket socket) throws IOException {
        return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
    }

    private static List<String> found(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static double held() {
        return Server.underTest().metric("gridplay_slow_clients_held_bytes");
    }
}
