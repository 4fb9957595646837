package io.gridplay.bench;

import io.gridplay.testing.Crowd;
import io.gridplay.testing.Request;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The CPU time of work that wrk cannot replay, in microseconds for each unit of it. */
record Cost(double service, double database) {
    private static final int REPEATS = 200;

    /** Each of the threads runs once, and together they do this many units. */
    static Cost of(Rig rig, int units, int threads, Crowd.Member<?> work) throws IOException {
        Duration service = rig.serviceCpu();
        Duration database = rig.databaseCpu();
        Crowd.of(threads, work);
        return new Cost(
                rig.serviceCpu().minus(service).toNanos() / 1e3 / units,
                rig.databaseCpu().minus(database).toNanos() / 1e3 / units);
    }

    /** Of one request on one connection, after as many again to warm up. */
    static Cost ofRepeated(Rig rig, Client client, Request request) throws IOException {
        List<Request> repeats = Collections.nCopies(REPEATS, request);
        repeats.forEach(client::send);
        return of(rig, REPEATS, 1, thread -> repeats.stream().map(client::send).toList());
    }

    /** The numbers below {@code count} that fall to one thread of several. */
    static IntStream shareOf(int count, int thread, int threads) {
        return IntStream.iterate(thread, number -> number < count, number -> number + threads);
    }

    double total() {
        return service + database;
    }

    Cost print(String name) {
        System.out.printf(Locale.ROOT, "%-58s CPU %6.1f + %6.1f us%n", name, service, database);
        return this;
    }
}
