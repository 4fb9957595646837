package io.gridplay.http.connection;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/**
 * One budget for the memory that all clients hold by not having read yet. Beyond it, those that have been behind for
 * longest are dropped. A client that keeps up never comes here.
 */
@Singleton
@Startup
class SlowClients {
    /** For the kernel, which would otherwise let one socket's buffer grow to megabytes. Linux doubles it. */
    static final int SOCKET_BUFFER_BYTES = 64 << 10;

    private static final int SHARE_OF_HEAP = 8;

    interface Client {
        void drop();
    }

    private final long budget = Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP;
    private final AtomicLong total = new AtomicLong();
    private final Counter droppedStalled;
    private final Counter droppedForMemory;

    /** Oldest first. An event loop drops only its own clients: asking a busy loop to would free nothing in time. */
    @SuppressWarnings("ThreadLocalUsage") // a singleton
    private final ThreadLocal<Map<Client, Long>> ofEventLoop = ThreadLocal.withInitial(LinkedHashMap::new);

    SlowClients(MeterRegistry meters) {
        droppedStalled = dropped("stalled", meters);
        droppedForMemory = dropped("memory", meters);
        Gauge.builder("gridplay.slow.clients.held", total, AtomicLong::get)
                .description("Memory held for clients that are behind with reading")
                .baseUnit("bytes")
                .register(meters);
    }

    /** Sets what a client holds now. Call it on the client's event loop. */
    void hold(Client client, long bytes) {
        Map<Client, Long> clients = ofEventLoop.get();
        Long before = bytes == 0 ? clients.remove(client) : clients.put(client, bytes);
        long growth = bytes - (before == null ? 0 : before);
        total.addAndGet(growth);
        // The last one stays, so that any one reply can be sent.
        while (growth > 0 && total.get() > budget && clients.size() > 1) {
            drop(clients.keySet().iterator().next(), droppedForMemory);
        }
    }

    void dropStalled(Client client) {
        drop(client, droppedStalled);
    }

    private void drop(Client client, Counter reason) {
        hold(client, 0);
        reason.increment();
        client.drop();
    }

    private static Counter dropped(String reason, MeterRegistry meters) {
        return Counter.builder("gridplay.slow.clients.dropped")
                .description("Connections closed because their client did not read")
                .tag("reason", reason)
                .register(meters);
    }
}
