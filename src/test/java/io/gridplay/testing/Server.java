package io.gridplay.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.RestAssured;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * Something on a port of this machine that answers the API, as the tests and the benchmark call it. A lost
 * connection is an {@link UncheckedIOException}.
 */
public class Server {
    public static final String HOST = "127.0.0.1";

    /** With no pool of threads to hand each reply to, which would double what the client adds to a timing. */
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().executor(Runnable::run).build();

    public final int port;

    public Server(int port) {
        this.port = port;
    }

    /** The service that Quarkus or a test started last. Each of its replies is checked against the {@link Contract}. */
    public static Server underTest() {
        return new Server(RestAssured.port) {
            /** Offers an upgrade to HTTP/2, as Java's client does by default, which must do no harm. */
            @Override
            protected HttpRequest toHttp(Request request) {
                return request.toHttp(port).build();
            }

            @Override
            protected void inspect(Request request, Reply reply) {
                if (Contract.covers(request)) {
                    Contract.served().check(request.method(), request.target(), reply);
                }
            }
        };
    }

    public Reply send(Request request) {
        return reply(request, exchange(request, HttpResponse.BodyHandlers.ofString(UTF_8)));
    }

    public CompletableFuture<Reply> sendAsync(Request request) {
        return CLIENT.sendAsync(toHttp(request), HttpResponse.BodyHandlers.ofString(UTF_8))
                .thenApply(response -> reply(request, response));
    }

    /** Returns once the head of the reply is in. Closing its lines closes the connection. */
    public HttpResponse<Stream<String>> stream(Request request) {
        return exchange(request, HttpResponse.BodyHandlers.ofLines());
    }

    /** The sum of the metrics whose line starts like this, of which there must be one. */
    public double metric(String prefix) {
        return metrics()
                .lines()
                .filter(line -> line.startsWith(prefix))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .reduce(Double::sum)
                .orElseThrow(() -> new AssertionError("No metric starts with " + prefix));
    }

    public String metrics() {
        return send(Request.get("/q/metrics")).expect(200).text();
    }

    public Socket begin(Request request) throws IOException {
        return begin(request, 1);
    }

    /** Sends a request's head from 127.0.0.host. What is sent and read after that is up to the caller. */
    public Socket begin(Request request, int host) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(16_384);
        socket.setSoTimeout((int) Request.PATIENCE.toMillis());
        socket.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, (byte) host}), 0));
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        socket.getOutputStream().write(request.head().getBytes(UTF_8));
        return socket;
    }

    /** Reads the head of a reply. */
    public static int statusOn(Socket socket) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = socket.getInputStream().read();
            if (next < 0) {
                throw new IOException("The connection ended after: " + head);
            }
            head.append((char) next);
        }
        return Integer.parseInt(head.toString().split(" ", 3)[1]);
    }

    protected HttpRequest toHttp(Request request) {
        return request.toHttp(port).version(HttpClient.Version.HTTP_1_1).build();
    }

    /** Sees each whole reply before the caller does. */
    protected void inspect(Request request, Reply reply) {}

    Reply inspected(Request request, Reply reply) {
        inspect(request, reply);
        return reply;
    }

    private Reply reply(Request request, HttpResponse<String> response) {
        return inspected(
                request, Reply.of(response.statusCode(), response.headers().map(), response.body()));
    }

    private <T> HttpResponse<T> exchange(Request request, HttpResponse.BodyHandler<T> body) {
        try {
            return CLIENT.send(toHttp(request), body);
        } catch (IOException e) {
            throw new UncheckedIOException(request.toString(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UncheckedIOException(new InterruptedIOException(request.toString()));
        }
    }
}
