package io.gridplay.http.connection;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.util.AsciiString;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Gives each request an id, the caller's own if it is fit for a log, and puts it on the reply. {@link FlowControl} lets
 * one request in at a time, so a reply always belongs to the last one.
 */
public final class RequestIds extends ChannelDuplexHandler {
    public static final AsciiString HEADER = AsciiString.cached("X-Request-Id");

    private static final int LONGEST = 128;

    private @Nullable String current;

    RequestIds() {}

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest request) {
            String given = request.headers().get(HEADER);
            current = given != null && isShortAndPrintable(given)
                    ? given
                    : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
            request.headers().set(HEADER, current);
        }
        context.fireChannelRead(message);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // the writer has the promise
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        if (message instanceof HttpResponse reply && current != null) {
            reply.headers().set(HEADER, current);
        }
        context.write(message, promise);
    }

    private static boolean isShortAndPrintable(String id) {
        return !id.isEmpty() && id.length() <= LONGEST && id.chars().allMatch(c -> c >= ' ' && c <= '~');
    }
}
