package io.gridplay.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.restassured.RestAssured;
import io.restassured.http.Header;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/** A request that can be sent to any {@link Server}, any number of times. Each setter changes it in place. */
public final class Request {
    /** How long anything may take on a loaded machine. */
    public static final Duration PATIENCE = Duration.ofMinutes(2);

    private final String method;
    private final String target;
    private final Map<String, List<String>> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private String body = "";
    private boolean chunked;

    public Request(String method, String target) {
        this.method = method;
        this.target = target;
    }

    public static Request get(String target) {
        return new Request("GET", target);
    }

    public static Request post(String target) {
        return new Request("POST", target);
    }

    public static Request put(String target) {
        return new Request("PUT", target);
    }

    public static Request patch(String target) {
        return new Request("PATCH", target);
    }

    public static Request delete(String target) {
        return new Request("DELETE", target);
    }

    /** Null if the request has no such header. */
    public String header(String name) {
        return headers.containsKey(name) ? String.join(", ", headers.get(name)) : null;
    }

    /** Null takes the header off. */
    public Request header(String name, String value) {
        headers.remove(name);
        return value == null ? this : addHeader(name, value);
    }

    /** One more line with this name, beside any that the request has. */
    public Request addHeader(String name, String value) {
        headers.computeIfAbsent(name, absent -> new ArrayList<>()).add(value);
        return this;
    }

    /** A token, a JWT or a key, and on further lines the headers that {@link Callers} adds. Null sends none. */
    public Request as(String credential) {
        header("Authorization", null).header("Gridplay-User", null).header("Gridplay-Group", null);
        if (credential != null) {
            ("Authorization: Bearer " + credential)
                    .lines()
                    .map(line -> line.split(": ", 2))
                    .forEach(line -> addHeader(line[0], line[1]));
        }
        return this;
    }

    /** Null if the request has no credential. */
    public String credential() {
        String authorization = header("Authorization");
        return authorization == null ? null : authorization.substring("Bearer ".length());
    }

    public Request key(String key) {
        return header("Idempotency-Key", key);
    }

    /** Under a key that nobody has used. */
    public Request keyed() {
        return key(UUID.randomUUID().toString());
    }

    public Request ifMatch(int version) {
        return header("If-Match", "\"" + version + "\"");
    }

    public Request json(String singleQuoted) {
        return body(Json.strict(singleQuoted));
    }

    public String body() {
        return body;
    }

    public Request body(String json) {
        body = json;
        return header("Content-Type", "application/json");
    }

    /** Sends the body with no Content-Length, which {@link #send} cannot. */
    public Request chunked() {
        chunked = true;
        return this;
    }

    public String method() {
        return method;
    }

    /** The path with its query. */
    public String target() {
        return target;
    }

    public Request copy() {
        Request copy = new Request(method, target);
        headers.forEach((name, values) -> copy.headers.put(name, new ArrayList<>(values)));
        copy.body = body;
        copy.chunked = chunked;
        return copy;
    }

    /** To the service under test, through REST Assured. */
    public Reply send() {
        Server server = Server.underTest();
        RequestSpecification request =
                RestAssured.given().urlEncodingEnabled(false).headers(headers);
        Response response =
                (body.isEmpty() ? request : request.body(body.getBytes(UTF_8))).request(method, uri(server.port));
        Map<String, List<String>> received = response.headers().asList().stream()
                .collect(groupingBy(Header::getName, mapping(Header::getValue, toList())));
        return server.inspected(
                this, Reply.of(response.statusCode(), received, new String(response.asByteArray(), UTF_8)));
    }

    /** With no header but those given, where REST Assured would fill in its own. It is also safe from many threads. */
    public Reply sendVerbatim() {
        return Server.underTest().send(this);
    }

    HttpRequest.Builder toHttp(int port) {
        byte[] bytes = body.getBytes(UTF_8);
        HttpRequest.Builder request = HttpRequest.newBuilder(uri(port))
                .timeout(PATIENCE)
                .method(
                        method,
                        chunked
                                ? HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(bytes))
                                : HttpRequest.BodyPublishers.ofByteArray(bytes));
        headers.forEach((name, values) -> values.forEach(value -> request.header(name, value)));
        return request;
    }

    /** All that goes before the body on the wire. */
    String head() {
        StringBuilder head = new StringBuilder(method + " " + target + " HTTP/1.1\r\nHost: localhost\r\n");
        headers.forEach((name, values) -> values.forEach(value -> head.append(name + ": " + value + "\r\n")));
        return head + "Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n";
    }

    private URI uri(int port) {
        return URI.create("http://" + Server.HOST + ":" + port + target);
    }

    @Override
    public String toString() {
        return method + " " + target;
    }
}
