package io.gridplay.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridplay.play.Watchers;
import io.netty.buffer.Unpooled;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.buffer.impl.BufferImpl;
import io.vertx.core.http.HttpServerResponse;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * One reader of server-sent events. It has one write in flight and keeps only the latest update behind it, so a slow
 * reader costs two snapshots at most, and no work. The connection's flow control drops one that has stalled.
 */
final class EventStream implements Watchers.Watcher {
    private static final byte[] COMMENT = ":\n\n".getBytes(UTF_8);

    private final HttpServerResponse response;
    private final Executor eventLoop;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

    // Guarded by this.
    private int latestVersion;
    private byte @Nullable [] unsent;
    private boolean ending;

    /** A write is waiting for its turn, or for the reader. */
    private boolean busy = true;

    /** Sends the headers at once, with the first update unless the reader has it. Call it on the event loop. */
    EventStream(HttpServerResponse response, Executor eventLoop, Watchers.Update first, boolean readerHasFirst) {
        this.response = response;
        this.eventLoop = eventLoop;
        latestVersion = first.version();
        ending = first.isLast();
        response.closeHandler(closed -> ended.complete(true)).exceptionHandler(reset -> ended.complete(true));
        if (response.closed()) {
            ended.complete(true);
            return;
        }
        response.setChunked(true).putHeader("Content-Type", Accept.EVENTS).putHeader("X-Accel-Buffering", "no");
        write(readerHasFirst ? new byte[0] : first.bytes());
    }

    static byte[] frame(int version, byte[] json) {
        return Buffer.buffer(json.length + 32)
                .appendString("id: " + version + "\ndata: ")
                .appendBytes(json)
                .appendString("\n\n")
                .getBytes();
    }

    CompletableFuture<Boolean> ended() {
        return ended;
    }

    @Override
    public synchronized void show(Watchers.Update update) {
        if (!ending && update.version() > latestVersion) {
            latestVersion = update.version();
            unsent = update.bytes();
            ending = update.isLast();
            proceed();
        }
    }

    @Override
    public void gameDeleted() {
        end();
    }

    synchronized void end() {
        ending = true;
        proceed();
    }

    synchronized void heartbeat() {
        if (!busy) {
            unsent = COMMENT;
            proceed();
        }
    }

    private synchronized void proceed() {
        if (!busy && (unsent != null || ending)) {
            busy = true;
            eventLoop.execute(this::sendNext);
        }
    }

    private void sendNext() {
        byte[] bytes = takeUnsent();
        if (ended.isDone()) {
            return;
        }
        if (bytes != null) {
            write(bytes);
        } else {
            response.end();
            ended.complete(true);
        }
    }

    private synchronized byte @Nullable [] takeUnsent() {
        byte[] bytes = unsent;
        unsent = null;
        return bytes;
    }

    private void write(byte[] bytes) {
        // Wrapped, since a copy for each watcher would fill the heap with garbage.
        response.write(BufferImpl.buffer(Unpooled.wrappedBuffer(bytes)))
                .onComplete(written -> written(), failure -> ended.complete(true));
    }

    private synchronized void written() {
        busy = false;
        proceed();
    }
}
