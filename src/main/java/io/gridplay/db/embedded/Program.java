package io.gridplay.db.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;

/** One run of a PostgreSQL program. Its output goes to the log, and its last lines are the reason if it fails. */
final class Program {
    private static final Logger LOG = Logger.getLogger(Program.class);
    private static final int LINES_KEPT = 12;
    private static final int WINDOWS_DLL_NOT_FOUND = 0xC0000135;
    private static final Pattern CRASH = Pattern.compile("^PANIC:|was terminated by|recovery in progress");

    /**
     * Java closes a process's pipe when it exits, but the server goes on writing to that of pg_ctl, so cat passes it
     * on. A log file would not do: it cannot say that the disk is full.
     */
    private static final List<String> RELAY = List.of("/bin/sh", "-c", "trap '' INT HUP TERM; exec cat");

    private final Process process;
    private final Thread reader;
    private final Deque<String> lastLines = new ArrayDeque<>();
    private volatile boolean recovering;
    private volatile boolean serving;

    private Program(Process process, BufferedReader output) {
        this.process = process;
        reader = new Thread(() -> read(output), "gridplay-postgres-output");
        reader.setDaemon(true);
    }

    static Program start(List<String> command, Platform platform) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // The user's PGPORT or PGDATA are meant for another server, and we read the messages in English.
        builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
        builder.environment().put("LC_ALL", "C");
        List<Process> pipeline = ProcessBuilder.startPipeline(
                platform.isWindows() ? List.of(builder) : List.of(builder, new ProcessBuilder(RELAY)));
        Program program =
                new Program(pipeline.get(0), pipeline.get(pipeline.size() - 1).inputReader(UTF_8));
        program.reader.start();
        return program;
    }

    Program withInput(String input) {
        try (Writer stdin = process.outputWriter(UTF_8)) {
            stdin.write(input);
        } catch (IOException e) {
            LOG.debug("The program has ended already; its exit code tells why", e);
        }
        return this;
    }

    void awaitSuccess() throws IOException, InterruptedException {
        try {
            for (long seconds = 2; !process.waitFor(seconds, SECONDS); seconds = 10) {
                if (recovering) {
                    LOG.info("PostgreSQL is recovering from a crash, which can take minutes. Last step: " + lastLine());
                }
            }
        } catch (InterruptedException e) {
            process.toHandle().destroy();
            throw e;
        }
        if (process.exitValue() != 0) {
            endsWithin(Duration.ofSeconds(2));
            throw new IOException(explain(process.exitValue(), lastLines()));
        }
    }

    static String explain(int exitCode, String output) {
        if (exitCode == WINDOWS_DLL_NOT_FOUND) {
            return "PostgreSQL needs the Microsoft Visual C++ Redistributable for x64, 2015 or newer."
                    + " Install it with: winget install Microsoft.VCRedist.2015+.x64";
        }
        return output.isEmpty() ? "PostgreSQL exited with code " + exitCode + " and no message." : output;
    }

    /** Waits until the program has exited, and so has every process that it started. */
    void awaitEnd() throws InterruptedException {
        reader.join();
    }

    boolean endsWithin(Duration time) throws InterruptedException {
        reader.join(time.toMillis());
        return !reader.isAlive();
    }

    synchronized String lastLines() {
        return String.join("\n", lastLines);
    }

    /** The server is up. From now on a crash of one of its processes, which it mends by itself, is worth a warning. */
    synchronized void markServing() {
        serving = true;
        lastLines.clear();
    }

    private synchronized String lastLine() {
        return String.valueOf(lastLines.peekLast());
    }

    private void read(BufferedReader output) {
        try (output) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                LOG.log(
                        serving && CRASH.matcher(line).find() ? Logger.Level.WARN : Logger.Level.DEBUG,
                        "PostgreSQL: " + line);
                if (line.contains("database system was interrupted")) {
                    recovering = true;
                }
                // Each connection that is turned away meanwhile gives such a line, which would push out the cause.
                if (!line.isBlank() && !line.startsWith("FATAL:  the database system is ")) {
                    keep(line);
                }
            }
        } catch (IOException e) {
            keep("Its output could not be read: " + e);
        }
    }

    private synchronized void keep(String line) {
        lastLines.addLast(line);
        if (lastLines.size() > LINES_KEPT) {
            lastLines.removeFirst();
        }
    }
}
