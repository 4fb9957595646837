package io.gridplay.http.connection;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.vertx.core.impl.VertxBuilder;
import io.vertx.core.impl.transports.JDKTransport;
import io.vertx.core.net.NetServerOptions;
import io.vertx.core.spi.VertxServiceProvider;
import jakarta.enterprise.inject.spi.CDI;

/**
 * Puts {@link FlowControl} and {@link RequestIds} on every connection that a server accepts. Quarkus has no hook for a
 * new connection, and a route would come too late: some requests are answered before routing.
 */
public final class GuardedTransport extends JDKTransport implements VertxServiceProvider {
    /** Vert.x's name for the last handler of a connection, which it adds once it knows the protocol. */
    private static final String VERTX_HANDLER = "handler";

    @Override
    public void init(VertxBuilder builder) {
        builder.findTransport(this);
    }

    @Override
    public void configure(NetServerOptions options, boolean domainSocket, ServerBootstrap bootstrap) {
        super.configure(options, domainSocket, bootstrap);
        SlowClients slowClients = CDI.current().select(SlowClients.class).get();
        bootstrap.childOption(ChannelOption.SO_SNDBUF, SlowClients.SOCKET_BUFFER_BYTES);
        bootstrap.handler(new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext server, Object accepted) {
                ((Channel) accepted).pipeline().addFirst(new OnFirstBytes(slowClients));
                server.fireChannelRead(accepted);
            }
        });
    }

    private static final class OnFirstBytes extends ChannelInboundHandlerAdapter {
        private final SlowClients slowClients;

        OnFirstBytes(SlowClients slowClients) {
            this.slowClients = slowClients;
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object bytes) {
            if (context.pipeline().get(VERTX_HANDLER) != null) {
                context.pipeline()
                        .addBefore(VERTX_HANDLER, "flowControl", new FlowControl(slowClients, context.channel()))
                        .addBefore(VERTX_HANDLER, "requestIds", new RequestIds())
                        .remove(this);
            }
            context.fireChannelRead(bytes);
        }
    }
}
