package io.gridplay.http;

import static java.util.Objects.requireNonNull;

import io.gridplay.engine.Refusal;
import io.gridplay.http.json.Bodies;
import io.gridplay.play.Actor;
import io.gridplay.play.Caller;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One request. Each part is read when it is asked for, so that the caller decides which refusal comes first. */
public final class Call {
    private static final int LONGEST_KEY = 128;

    private static final String KEY = "gridplay.call";

    private final RoutingContext http;
    private final Context eventLoop = Vertx.currentContext();
    private final Identity identity;
    private final String replyType;

    Call(RoutingContext http, Identity identity, String replyType) {
        this.http = http;
        this.identity = identity;
        this.replyType = replyType;
    }

    /** The one that {@link Reception} made of this request. */
    public static Call of(RoutingContext http) {
        return requireNonNull(http.get(KEY));
    }

    void attach() {
        http.put(KEY, this);
    }

    public Identity identity() {
        return identity;
    }

    public Actor actor() {
        return identity.actor();
    }

    HttpServerRequest request() {
        return http.request();
    }

    boolean wantsText() {
        return replyType.equals(Accept.TEXT);
    }

    /** The request's own thread. */
    public Executor thread() {
        return task -> eventLoop.runOnContext(ignored -> task.run());
    }

    public Query query() {
        return new Query(http);
    }

    public <T> T body(Class<T> type) {
        return Bodies.read(jsonBytes(), type);
    }

    byte[] jsonBytes() {
        byte[] bytes = http.get(Uploads.BODY, new byte[0]);
        String declared = http.get(Entrance.CONTENT_TYPE);
        if (bytes.length > 0 && declared != null && !isJson(declared)) {
            throw new Refusal(
                    Refusal.Ground.UNSUPPORTED_TYPE,
                    "unsupported-media-type",
                    "The body must be JSON. Add the header \"Content-Type: application/json\", or use curl's --json.");
        }
        return bytes;
    }

    /** {@code operation} is stored with idempotency keys, so it never changes. */
    public Caller caller(String operation) {
        return new Caller(actor(), operation, versionsIn("If-Match", true), idempotencyKey());
    }

    /** The versions that a header's entity tags name. */
    public IntPredicate versionsIn(String header, boolean otherwise) {
        List<String> lines = request().headers().getAll(header);
        return lines.isEmpty() ? version -> otherwise : EntityTags.parse(lines, header);
    }

    private @Nullable String idempotencyKey() {
        List<String> lines = request().headers().getAll("Idempotency-Key");
        if (lines.isEmpty()) {
            return null;
        }
        String key = lines.get(0);
        if (key.length() >= 2 && key.startsWith("\"") && key.endsWith("\"")) {
            key = key.substring(1, key.length() - 1);
        }
        if (lines.size() > 1 || key.isEmpty() || key.length() > LONGEST_KEY) {
            throw Refusal.invalid("Idempotency-Key", "must be one value of 1 to " + LONGEST_KEY + " characters");
        }
        return key;
    }

    private static boolean isJson(String contentType) {
        String type = contentType.equals(Accept.JSON) ? contentType : Accept.essence(contentType);
        return type.equals(Accept.JSON) || type.endsWith("+json") || type.isEmpty();
    }
}
