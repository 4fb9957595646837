package io.gridplay.http;

import io.gridplay.engine.Refusal;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/**
 * Receives bodies within a limit for each and a budget for all. Quarkus REST would hold a worker thread for a large
 * one, and refuse it without a problem document.
 */
@Singleton
public class Uploads {
    static final String BODY = "gridplay.body";

    private static final Set<HttpMethod> WITH_BODY = Set.of(HttpMethod.POST, HttpMethod.PUT, HttpMethod.PATCH);
    private static final int MAX_BYTES = 1 << 20;
    private static final int FREE_BYTES = 16 << 10;
    private static final int SHARE_OF_HEAP = 16;
    private static final long LARGE_BODY_MILLIS = 60_000;
    private static final long DISCARD_MILLIS = 5000;

    /** What bodies may hold beyond their free bytes, from their arrival to their reply. */
    private final Semaphore budget =
            new Semaphore((int) Math.min(Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP, Integer.MAX_VALUE));

    /** A body that nobody took, as after a 404, would stand for ever before the connection's next request. */
    void discardUntaken(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).handler(http -> {
            http.addBodyEndHandler(replied -> {
                if (!http.request().isEnded()) {
                    http.request().resume();
                }
            });
            http.next();
        });
    }

    @ServerRequestFilter
    public void receive(ResteasyReactiveContainerRequestContext chain, RoutingContext http) {
        if (WITH_BODY.contains(http.request().method()) && !http.request().isEnded()) {
            chain.suspend();
            new Upload(chain, http).start();
        }
    }

    private final class Upload {
        private final ResteasyReactiveContainerRequestContext chain;
        private final RoutingContext http;
        private final HttpServerRequest request;
        private final Buffer body = Buffer.buffer();
        private int held;
        private boolean settled;
        private long timer = -1;

        Upload(ResteasyReactiveContainerRequestContext chain, RoutingContext http) {
            this.chain = chain;
            this.http = http;
            request = http.request();
        }

        void start() {
            request.handler(this::append)
                    .endHandler(end -> finish())
                    .exceptionHandler(lost -> refuse(Refusal.invalid("The body broke off.")));
            String declared = request.getHeader("Content-Length");
            if (declared != null && Long.parseLong(declared) > MAX_BYTES) {
                refuse(tooLarge());
            } else if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
                request.response().writeContinue();
            }
            request.resume();
        }

        private void append(Buffer chunk) {
            if (settled) {
                return;
            }
            int length = body.length() + chunk.length();
            if (length > MAX_BYTES) {
                refuse(tooLarge());
            } else if (length > FREE_BYTES && !hold(length - FREE_BYTES)) {
                refuse(Refusal.overloaded());
            } else {
                body.appendBuffer(chunk);
            }
        }

        private boolean hold(int bytes) {
            if (!budget.tryAcquire(bytes - held)) {
                return false;
            }
            if (held == 0) {
                chain.getServerRequestContext().registerCompletionCallback(outcome -> budget.release(held));
                after(
                        LARGE_BODY_MILLIS,
                        () -> refuse(Refusal.invalid("The body took over a minute to arrive. Send it again.")));
            }
            held = bytes;
            return true;
        }

        private void finish() {
            if (timer >= 0) {
                http.vertx().cancelTimer(timer);
            }
            if (!settled) {
                settled = true;
                http.put(BODY, body.getBytes());

                chain.resume();
            }
        }

        private void refuse(Refusal refusal) {
            if (!settled) {
                settled = true;
                // Closing at once could reset the connection before a client that is still sending has read the reply.
                after(DISCARD_MILLIS, () -> request.connection().close());
                chain.resume(refusal);
            }
        }

        private void after(long millis, Runnable action) {
            http.vertx().cancelTimer(timer);
            timer = http.vertx().setTimer(millis, fired -> action.run());
        }
    }

    private static Refusal tooLarge() {
        return new Refusal(
                Refusal.Ground.TOO_LARGE, "too-large", "The body is larger than 1 MiB. Send less in one request.");
    }
}
