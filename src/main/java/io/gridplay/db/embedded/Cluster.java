package io.gridplay.db.embedded;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.jboss.logging.Logger;

/** Gets PostgreSQL's data ready for a server: makes it at the first start, and lets in only who has the password. */
final class Cluster {
    static final String USER = "postgres";

    private static final Logger LOG = Logger.getLogger(Cluster.class);
    private static final String SCRATCH_PREFIX = "initdb-";

    /** The files of the database "postgres", which holds the games and is the last thing that initdb makes. */
    private static final String GAMES = "base/5";

    private final DataFolder folder;
    private final Binaries binaries;
    private final Platform platform;

    Cluster(DataFolder folder, Binaries binaries, Platform platform) {
        this.folder = folder;
        this.binaries = binaries;
        this.platform = platform;
    }

    /** No server may be running. */
    void prepare(int port, String password) throws IOException, InterruptedException {
        Path data = folder.data();
        clearUnfinished();
        if (isBlank(data)) {
            create(password);
        } else if (!DataFolder.read(data.resolve(DataFolder.PASSWORD_FILE)).equals(password)) {
            resetPassword(password);
        }
        Files.writeString(data.resolve("pg_hba.conf"), "host all all 127.0.0.1/32 scram-sha-256\n");
        Files.writeString(
                folder.connection(),
                "export PGHOST=127.0.0.1 PGPORT=" + port + " PGDATABASE=postgres PGUSER=" + USER + " PGPASSWORD="
                        + password + "\n");
    }

    /** Only scratch folders are deleted. Data that was never served and lacks the games' database is moved aside. */
    private void clearUnfinished() throws IOException {
        try (DirectoryStream<Path> scratches = Files.newDirectoryStream(folder.root(), SCRATCH_PREFIX + "*")) {
            scratches.forEach(scratch -> FileUtils.deleteQuietly(scratch.toFile()));
        }
        Path data = folder.data();
        if (!isBlank(data) && Files.notExists(data.resolve(GAMES)) && Files.notExists(folder.connection())) {
            Path aside = Files.createTempDirectory(folder.root(), "unfinished-").resolve("data");
            Files.move(data, aside);
            LOG.warn("An earlier start did not finish making the database. What it left is now in " + aside);
        }
    }

    /** In a scratch folder, so that the data is either whole or absent, whenever the start breaks off. */
    private void create(String password) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory(folder.root(), SCRATCH_PREFIX);
        Path data = scratch.resolve("data");
        Path passwordFile = scratch.resolve(DataFolder.PASSWORD_FILE);
        try {
            save(passwordFile, password);
            binaries.start(
                            "initdb",
                            "--pgdata=" + data,
                            "--username=" + USER,
                            "--pwfile=" + passwordFile,
                            "--auth=scram-sha-256",
                            "--encoding=UTF8",
                            "--locale=C")
                    .awaitSuccess();
            Files.move(passwordFile, data.resolve(DataFolder.PASSWORD_FILE));
            Files.deleteIfExists(folder.data());
            Files.move(data, folder.data(), ATOMIC_MOVE);
            folder.sync();
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    /** Not at every start, since single-user mode refuses to run from an elevated terminal on Windows. */
    private void resetPassword(String password) throws IOException, InterruptedException {
        binaries.start(
                        "postgres",
                        "--single",
                        "-D",
                        folder.data().toString(),
                        "--exit_on_error=on",
                        "--log_min_error_statement=panic",
                        "--log_line_prefix=",
                        "--wal_sync_method=" + platform.walSyncMethod(),
                        "postgres")
                .withInput("alter role " + USER + " password '" + password + "';\n")
                .awaitSuccess();
        save(folder.data().resolve(DataFolder.PASSWORD_FILE), password);
    }

    /** A link is not blank, even if it leads nowhere: its disk may only be away. */
    private static boolean isBlank(Path data) throws IOException {
        return Files.notExists(data, NOFOLLOW_LINKS)
                || (Files.isDirectory(data, NOFOLLOW_LINKS) && PathUtils.isEmptyDirectory(data));
    }

    private static void save(Path file, String text) throws IOException {
        Files.writeString(file, text, CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
    }
}
