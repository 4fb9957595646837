package io.gridplay.bench;

import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Runs the parts named on the command line, or all, each on a fresh database. docs/performance.md explains them. */
public final class Benchmark {
    private static final List<String> PARTS = List.of(
            "moves",
            "others",
            "play",
            "replicas",
            "searches",
            "calls",
            "flows",
            "callers",
            "streams",
            "bad-clients",
            "traces",
            "clocks",
            "timeouts",
            "seeks",
            "ratings",
            "leaderboards",
            "challenges",
            "large-boards",
            "scale",
            "storage",
            "upgrade",
            "start",
            "soak");

    private static final Duration IDLE = Duration.ofSeconds(30);

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        for (String part : arguments.length == 0 ? PARTS : List.of(arguments)) {
            System.out.println("== " + part);
            try (Rig rig = new Rig()) {
                run(part, rig);
            }
        }
    }

    private static void run(String part, Rig rig) throws Exception {
        switch (part) {
            case "moves" -> new Loads(rig).moves();
            case "others" -> new Loads(rig).others();
            case "play" -> new Loads(rig).realPlay();
            case "replicas" -> new Loads(rig).twoReplicas();
            case "searches" -> new Loads(rig).besideSearches();
            case "soak" -> new Loads(rig).soak();
            case "calls" -> Calls.run(rig);
            case "flows" -> new Flows(rig).run();
            case "callers" -> CallerCosts.run(rig);
            case "streams" -> Streams.run(rig);
            case "bad-clients" -> new BadClients(rig.start("256m").client()).run();
            case "traces" -> Traces.run(rig);
            case "clocks" -> new Clocks(rig).moves();
            case "timeouts" -> new Clocks(rig).timeouts();
            case "seeks" -> new Strangers(rig).seeks();
            case "ratings" -> new Strangers(rig).ratings();
            case "leaderboards" -> new Leaderboards(rig).run();
            case "challenges" -> new Challenges(rig).run();
            case "large-boards" -> LargeBoards.run(rig);
            case "scale" -> Scale.run(rig);
            case "storage" -> new Storage(rig).run();
            case "upgrade" -> Upgrade.run(rig);
            case "start" -> start(rig);
            default -> throw new IllegalArgumentException("The parts are " + PARTS + ", not " + part);
        }
    }

    private static void start(Rig rig) throws Exception {
        for (String database : List.of("an empty", "a migrated", "a migrated")) {
            Rig.Replica replica = rig.start("256m");
            System.out.println("ready on " + database + " database in "
                    + replica.startTime().toMillis() + " ms");
            replica.process().destroy();
            replica.process().waitFor();
        }
        rig.start("256m");
        // Until then the compiler is still at work.
        Thread.sleep(IDLE.toMillis());
        Cost idle = Cost.of(rig, (int) IDLE.toMillis(), 1, thread -> {
            Thread.sleep(IDLE.toMillis());
            return true;
        });
        System.out.printf(Locale.ROOT, "idle: %.0f + %.0f millicores%n", idle.service(), idle.database());
    }
}
