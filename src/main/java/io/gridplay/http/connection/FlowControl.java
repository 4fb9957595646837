package io.gridplay.http.connection;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Lets a connection's next request in only when the socket has taken all of the last reply. So a client that does not
 * read holds one reply at most, and is no longer read from. Vert.x alone would answer every pipelined request into
 * memory. All of this runs on the connection's event loop.
 */
@SuppressWarnings("FutureReturnValueIgnored") // a failed write closes the channel
final class FlowControl extends ChannelDuplexHandler implements SlowClients.Client {
    /** A client that takes nothing for this long is dropped. */
    private static final int STALL_SECONDS = 30;

    /** About what a decoded request, or a piece of its body, takes while it waits. */
    private static final int WAITING_MESSAGE_BYTES = 512;

    private final SlowClients slowClients;
    private final Channel channel;

    /** What had been read already when the reading stopped. */
    private final Queue<Object> waiting = new ArrayDeque<>(1);

    private boolean replying;

    /** Vert.x stops and resumes reading too, so this undoes only its own stop. */
    private boolean stoppedReading;

    /** Set while the socket has not taken all that was flushed. */
    private @Nullable Future<?> stallCheck;

    private boolean counted;

    FlowControl(SlowClients slowClients, Channel channel) {
        this.slowClients = slowClients;
        this.channel = channel;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (waiting.isEmpty() && mayPass(message)) {
            pass(context, message);
        } else {
            waiting.add(message);
            stopReading();
        }
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        context.fireChannelReadComplete();
        count();
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        boolean interim =
                message instanceof HttpResponse head && head.status().codeClass() == HttpStatusClass.INFORMATIONAL;
        if (message instanceof LastHttpContent && !interim) {
            replying = false;
        }
        context.write(message, promise);
    }

    @Override
    public void flush(ChannelHandlerContext context) {
        context.flush();
        if (stallCheck == null) {
            awaitSent(context);
        }
        count();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        waiting.forEach(ReferenceCountUtil::release);
        waiting.clear();
        count();
        context.fireChannelInactive();
    }

    @Override
    public void drop() {
        // A reset frees the kernel's buffer too. And it skips Vert.x, whose close would wait for the client to read.
        if (channel.isOpen()) {
            channel.config().setOption(ChannelOption.SO_LINGER, 0);
            channel.pipeline().firstContext().close();
        }
    }

    private boolean mayPass(Object message) {
        return !(message instanceof HttpRequest) || (!replying && unsentBytes() == 0);
    }

    private void pass(ChannelHandlerContext context, Object message) {
        replying |= message instanceof HttpRequest;
        context.fireChannelRead(message);
    }

    private void awaitSent(ChannelHandlerContext context) {
        if (unsentBytes() > 0) {
            checkForStall();
            // Writes complete in order, so this one does when all before it have.
            context.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(sent -> sent(context));
        } else if (!replying && !waiting.isEmpty()) {
            // Later, since Vert.x is still ending the reply, and so that other connections get their turn.
            context.executor().execute(() -> passWaiting(context));
        }
    }

    private void sent(ChannelHandlerContext context) {
        if (stallCheck != null) {
            stallCheck.cancel(false);
            stallCheck = null;
        }
        // Not at once: the socket is in the middle of a flush, or of closing.
        context.executor().execute(() -> flush(context));
    }

    private void passWaiting(ChannelHandlerContext context) {
        if (stoppedReading) {
            stoppedReading = false;
            channel.config().setAutoRead(true);
        }
        while (!waiting.isEmpty() && mayPass(waiting.peek())) {
            pass(context, waiting.remove());
        }
        if (!waiting.isEmpty()) {
            stopReading();
        }
        // Vert.x flushes nothing until it hears this.
        channelReadComplete(context);
    }

    private void stopReading() {
        if (channel.config().isAutoRead()) {
            stoppedReading = true;
            channel.config().setAutoRead(false);
        }
    }

    private void checkForStall() {
        long before = unsentBytes();
        Runnable check = () -> {
            if (unsentBytes() < before) {
                checkForStall();
            } else {
                slowClients.dropStalled(this);
            }
        };
        stallCheck = channel.eventLoop().schedule(check, STALL_SECONDS, SECONDS);
    }

    private void count() {
        long held = heldBytes();
        if (held > 0 || counted) {
            counted = held > 0;
            slowClients.hold(this, held);
        }
    }

    /** A reply that is partly sent is still in memory whole, and its socket's buffer is full. */
    private long heldBytes() {
        ChannelOutboundBuffer unsent = channel.unsafe().outboundBuffer();
        if (unsent == null) {
            return 0;
        }
        long replies = stallCheck == null ? 0 : unsent.totalPendingWriteBytes() + SlowClients.SOCKET_BUFFER_BYTES;
        return replies + (long) waiting.size() * WAITING_MESSAGE_BYTES;
    }

    private long unsentBytes() {
        ChannelOutboundBuffer unsent = channel.unsafe().outboundBuffer();
        return unsent == null ? 0 : unsent.totalPendingWriteBytes() - unsent.currentProgress();
    }
}
