package io.gridplay.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.gridplay.testing.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Load from wrk, and the CPU time that it cost the service and the database. */
final class Wrk {
    record Result(double rate, long failures, double p50, double p99, double serviceMicros, double databaseMicros) {
        double micros() {
            return serviceMicros + databaseMicros;
        }

        /** A figure that timed refusals would mean nothing. */
        Result print(String name) {
            System.out.printf(
                    Locale.ROOT,
                    "%-44s %7.0f/s  p50 %6.2f ms  p99 %6.2f ms  CPU %6.1f + %6.1f us%n",
                    name,
                    rate,
                    p50,
                    p99,
                    serviceMicros,
                    databaseMicros);
            if (failures > 0) {
                throw new IllegalStateException(failures + " requests failed");
            }
            return this;
        }
    }

    private final Rig rig;
    private final String script;
    private final Path input;

    Wrk(Rig rig, String script, List<String> lines) throws IOException {
        this.rig = rig;
        this.script = script;
        input = Files.write(Files.createTempFile(rig.folder, "wrk", ".txt"), lines);
    }

    static Wrk replaying(Rig rig, List<Request> requests) throws IOException {
        return new Wrk(
                rig, "bench/replay.lua", requests.stream().map(Wrk::toLine).toList());
    }

    /** As replay.lua reads it. */
    private static String toLine(Request request) {
        return String.join(
                " ",
                request.method(),
                request.target(),
                requireNonNullElse(request.credential(), "-"),
                requireNonNullElse(request.header("Gridplay-User"), "-"),
                requireNonNullElse(request.header("Idempotency-Key"), "-"),
                request.body());
    }

    /** The connections are shared out among the replicas, and each draws from all the requests. */
    Result run(int connections, int seconds, Client... replicas) throws IOException {
        Duration service = rig.serviceCpu();
        Duration database = rig.databaseCpu();
        List<Process> loads = new ArrayList<>();
        for (Client replica : replicas) {
            loads.add(start(connections / replicas.length, seconds, replica));
        }
        double requests = 0;
        double rate = 0;
        long failures = 0;
        double p50 = 0;
        double p99 = 0;
        for (Process load : loads) {
            double[] figures = figures(load);
            requests += figures[0];
            failures += (long) figures[1];
            rate += figures[0] / figures[2] * 1e6;
            p50 = Math.max(p50, figures[3] / 1000);
            p99 = Math.max(p99, figures[4] / 1000);
        }
        return new Result(
                rate,
                failures,
                p50,
                p99,
                rig.serviceCpu().minus(service).toNanos() / 1e3 / requests,
                rig.databaseCpu().minus(database).toNanos() / 1e3 / requests);
    }

    /** Measures after a run of the same length, which lets the JIT finish. */
    Result warm(int connections, int seconds, Client... replicas) throws IOException {
        run(connections, seconds, replicas);
        return run(connections, seconds, replicas);
    }

    Process start(int connections, int seconds, Client replica) throws IOException {
        return new ProcessBuilder(
                        "wrk",
                        "-t1",
                        "-c" + connections,
                        "-d" + seconds,
                        "--timeout",
                        "20",
                        "-s",
                        script,
                        "http://127.0.0.1:" + replica.port,
                        "--",
                        input.toString())
                .redirectErrorStream(true)
                .start();
    }

    /** As report.lua prints them. */
    static double[] figures(Process load) throws IOException {
        String output = new String(load.getInputStream().readAllBytes(), UTF_8);
        String line = output.lines()
                .filter(text -> text.startsWith("result"))
                .findFirst()
                .orElseThrow(() -> new IOException(output));
        return Stream.of(line.split("\t", -1))
                .skip(1)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
