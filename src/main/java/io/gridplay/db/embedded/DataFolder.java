package io.gridplay.db.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.zonky.test.db.postgres.util.LinuxUtils;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The embedded database's files: its binaries, its data, and how to connect to it. Only the owner can read them. */
final class DataFolder {
    private final Path root;

    private DataFolder(Path root) {
        this.root = root;
    }

    static DataFolder open(Path dataDir) throws IOException {
        // A folder of our own, so that the permissions of the one that the user named stay as they are.
        Path root = Files.createDirectories(dataDir.toAbsolutePath().resolve("postgresql"));
        if (root.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
        }
        return new DataFolder(root);
    }

    Path binaries() {
        return root.resolve("binaries");
    }

    Path data() {
        return root.resolve("data");
    }

    /** Runs under the library's lock on the data, before the server starts. */
    void secure(String user, String password) {
        try {
            stopOrphan();
            run(
                    "alter role " + user + " password '" + password + "';\n",
                    "postgres",
                    "--single",
                    "-D",
                    data().toString(),
                    "postgres");
            Files.writeString(data().resolve("pg_hba.conf"), "host all all 127.0.0.1/32 scram-sha-256\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** For psql and pg_dump. */
    void saveConnection(int port, String user, String password) throws IOException {
        Files.writeString(
                root.resolve("connection.env"),
                "export PGHOST=127.0.0.1 PGPORT=%d PGDATABASE=postgres PGUSER=%s PGPASSWORD=%s\n"
                        .formatted(port, user, password));
    }

    /** PostgreSQL outlives a Gridplay that was killed. */
    private void stopOrphan() throws IOException, InterruptedException {
        Path pidFile = data().resolve("postmaster.pid");
        if (!Files.exists(pidFile)) {
            return;
        }
        Optional<ProcessHandle> process = Files.readAllLines(pidFile).stream()
                .findFirst()
                .flatMap(pid -> ProcessHandle.of(Math.abs(Long.parseLong(pid.strip()))));
        String ownBinaries = binaries().toRealPath().toString();
        if (process.flatMap(found -> found.info().command()).orElse("").startsWith(ownBinaries)) {
            run("", "pg_ctl", "stop", "-m", "fast", "-D", data().toString());
        } else if (process.isPresent()) {
            // After a reboot the number may be another program's, which PostgreSQL would take for itself.
            Files.delete(pidFile);
        }
    }

    private void run(String input, String program, String... arguments) throws IOException, InterruptedException {
        // PostgreSQL refuses to run as root; the library gets past that in the same way.
        List<String> command = new ArrayList<>(LinuxUtils.isUnshareAvailable() ? List.of("unshare", "-U") : List.of());
        command.add(newestBinaries().resolve("bin").resolve(program).toString());
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (OutputStream stdin = process.getOutputStream()) {
            stdin.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(program + " failed: " + output);
        }
    }

    /** The library unpacks each version into a folder named by its checksum. */
    private Path newestBinaries() throws IOException {
        try (Stream<Path> versions = Files.list(binaries())) {
            return versions.max(
                            Comparator.comparingLong(folder -> folder.toFile().lastModified()))
                    .orElseThrow();
        }
    }
}
