package io.gridplay.bench;

import io.gridplay.testing.BadClient;
import io.gridplay.testing.Neighbour;
import io.gridplay.testing.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.FutureTask;

/** Times an ordinary player beside each {@link BadClient}, from its first request until it has been at work a while. */
final class BadClients {
    private static final Duration AT_WORK = Duration.ofSeconds(7);
    private static final int QUICK_CALLS_PER_SEARCH = 5;

    private interface Misbehaviour {
        void begin(BadClient bad) throws Exception;
    }

    private record Figures(Timings moves, Timings lists, Timings searches) {}

    private final Client client;
    private final Neighbour neighbour;

    BadClients(Client client) {
        this.client = client;
        neighbour = new Neighbour(client);
    }

    void run() throws Exception {
        // Warms up the large boards' code too, so that the compiler is not what is timed.
        beside(bad -> {
            bad.fillsTheQueryThreads();
            bad.stallsWatchers(500);
        });
        Figures quiet = beside(bad -> {});
        System.out.printf("%-34s %12s %12s %12s%n", "p99 in ms (samples), beside", "moves", "lists", "searches");
        print("nobody", quiet, quiet);
        print("unread replies", beside(BadClient::leavesRepliesUnread), quiet);
        print("9,500 stalled watchers", beside(bad -> bad.stallsWatchers(9500)), quiet);
        print("a flood of queries", beside(BadClient::fillsTheQueryThreads), quiet);
        print("a flood of searches", beside(BadClient::fillsTheSearchThreads), quiet);
    }

    private Figures beside(Misbehaviour misbehaviour) throws Exception {
        List<Long> moves = new ArrayList<>();
        List<Long> lists = new ArrayList<>();
        List<Long> searches = new ArrayList<>();
        try (BadClient bad = new BadClient(client)) {
            FutureTask<?> atWork = new FutureTask<>(() -> {
                misbehaviour.begin(bad);
                Thread.sleep(AT_WORK.toMillis());
                return null;
            });
            new Thread(atWork).start();
            while (!atWork.isDone()) {
                for (int call = 0; call < QUICK_CALLS_PER_SEARCH; call++) {
                    moves.add(time(neighbour.move()));
                    lists.add(time(neighbour.list()));
                }
                searches.add(time(neighbour.search()));
            }
            atWork.get();
        }
        return new Figures(Timings.of(moves), Timings.of(lists), Timings.of(searches));
    }

    private long time(Request request) throws InterruptedException {
        Thread.sleep(1);
        long start = System.nanoTime();
        client.send(request);
        return System.nanoTime() - start;
    }

    private static void print(String name, Figures figures, Figures quiet) {
        System.out.printf(
                Locale.ROOT,
                "%-34s %12s %12s %12s, %.1f times the quiet value; the slowest move took %.0f%n",
                name,
                cell(figures.moves()),
                cell(figures.lists()),
                cell(figures.searches()),
                figures.searches().p99() / quiet.searches().p99(),
                figures.moves().most());
    }

    private static String cell(Timings timings) {
        return String.format(Locale.ROOT, "%.1f (%d)", timings.p99(), timings.count());
    }
}
