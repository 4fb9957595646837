package io.gridplay.bench;

import io.gridplay.testing.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Latencies of one call on one connection, in milliseconds. */
record Timings(double p50, double p99, double most, int count) {
    static final Duration USUAL_TIME = Duration.ofMillis(1500);

    private static final int LEAST_SAMPLES = 10;

    static Timings of(List<Long> nanos) {
        double[] sorted =
                nanos.stream().mapToDouble(time -> time / 1e6).sorted().toArray();
        return new Timings(
                sorted[sorted.length / 2], sorted[sorted.length * 99 / 100], sorted[sorted.length - 1], sorted.length);
    }

    static Timings of(Client client, Supplier<Request> next) {
        return of(client, next, USUAL_TIME);
    }

    /** Making the next request is not timed, and the first half of the samples only warms up. */
    static Timings of(Client client, Supplier<Request> next, Duration time) {
        List<Long> nanos = new ArrayList<>();
        for (long end = System.nanoTime() + time.toNanos(); System.nanoTime() < end || nanos.size() < LEAST_SAMPLES; ) {
            Request request = next.get();
            long start = System.nanoTime();
            client.send(request);
            nanos.add(System.nanoTime() - start);
        }
        return of(nanos.subList(nanos.size() / 2, nanos.size()));
    }

    Timings print(String name) {
        System.out.printf(Locale.ROOT, "%-58s p50 %8.2f ms  p99 %8.2f ms  (%d)%n", name, p50, p99, count);
        return this;
    }
}
