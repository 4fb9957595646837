package io.gridplay.http;

import io.gridplay.http.connection.RequestIds;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.Scope;
import io.opentelemetry.context.propagation.TextMapGetter;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * A span for each request of the API, while tracing is on. It holds only what is listed here. Quarkus's own would hold
 * the query and the messages of refusals, and with them external ids and whatever else a caller sent.
 */
@Singleton
class RequestTraces {
    private static final TextMapGetter<MultiMap> HEADERS = new TextMapGetter<>() {
        @Override
        public Iterable<String> keys(MultiMap headers) {
            return headers.names();
        }

        @Override
        public @Nullable String get(@Nullable MultiMap headers, String name) {
            return headers == null ? null : headers.get(name);
        }
    };

    private final Routes routes;
    private final Tracer tracer;

    RequestTraces(Routes routes, Tracer tracer) {
        this.routes = routes;
        this.tracer = tracer;
    }

    void install(@Observes Router router, @ConfigProperty(name = "quarkus.otel.sdk.disabled") boolean disabled) {
        if (!disabled) {
            router.route("/v1/*").order(Integer.MIN_VALUE).handler(this::begin);
        }
    }

    @SuppressWarnings("MustBeClosedChecker") // Quarkus keeps the scope with the request, and it ends with it
    private void begin(RoutingContext http) {
        HttpServerRequest request = http.request();
        Span span = tracer.spanBuilder("HTTP")
                .setParent(W3CTraceContextPropagator.getInstance().extract(Context.root(), request.headers(), HEADERS))
                .setSpanKind(SpanKind.SERVER)
                .startSpan();
        Scope unused = span.makeCurrent();
        if (span.isRecording()) {
            // Up to the reply's headers, which for an event stream is its start.
            http.addHeadersEndHandler(ignored -> end(span, http));
        }
        http.next();
    }

    private void end(Span span, RoutingContext http) {
        String method = http.request().method().name();
        int status = http.response().getStatusCode();
        routes.operation(method, http.normalizedPath())
                .ifPresent(operation -> span.updateName(method + " " + operation.path())
                        .setAttribute("http.request.method", method)
                        .setAttribute("http.route", operation.path()));
        span.setAttribute("http.response.status_code", status)
                .setAttribute("gridplay.request_id", http.request().getHeader(RequestIds.HEADER))
                .setStatus(status >= 500 ? StatusCode.ERROR : StatusCode.UNSET)
                .end();
    }
}
