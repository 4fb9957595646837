package io.gridplay.db.embedded;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;

/** The embedded database's files: its binaries, its data, and how to connect to it. Only the owner can read them. */
final class DataFolder implements Closeable {
    /** Kept among the data, so that a copy of the data opens too. */
    static final String PASSWORD_FILE = "gridplay-password";

    private final Path root;
    private final List<FileChannel> locks = new ArrayList<>();

    DataFolder(String dataDir) throws IOException {
        try {
            // A folder of our own, so that the permissions of the one that the user named stay as they are.
            root = Path.of(dataDir, "postgresql").toAbsolutePath();
        } catch (InvalidPathException e) {
            throw new IOException(
                    "Java cannot use this name (" + e.getReason() + "). A name that is not ASCII needs a UTF-8"
                            + " locale, such as LC_ALL=C.UTF-8.",
                    e);
        }
    }

    /** The password that the data has, if it can be read. If not, the start sets one or says what is wrong. */
    static Optional<String> storedPassword(String dataDir) {
        try (DataFolder folder = new DataFolder(dataDir)) {
            return Optional.of(read(folder.data().resolve(PASSWORD_FILE))).filter(text -> text.matches("[0-9a-f]{48}"));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Empty for a missing file. Any bytes are taken, since a power cut can leave any. */
    static String read(Path file) throws IOException {
        return Files.exists(file) ? Files.readString(file, ISO_8859_1) : "";
    }

    /** Makes the folder if it is missing, and keeps any other Gridplay out of it until this is closed. */
    void open() throws IOException {
        if (isPosix() && root.toString().matches("(?s).*[$`\"\\\\\n].*")) {
            throw new IOException("PostgreSQL hands this name to a shell, so it must not hold $, `, \" or \\.");
        }
        Files.createDirectories(root);
        if (isPosix()) {
            Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
        }
        lock(root.resolve("lock"));
        // The one that 1.0.0 holds. Its running database must not be taken for an orphan and stopped.
        Path olderLock = data().resolve("epg-lock");
        if (Files.exists(olderLock)) {
            lock(olderLock);
        }
    }

    Path root() {
        return root;
    }

    Path binaries() {
        return root.resolve("binaries");
    }

    Path data() {
        return root.resolve("data");
    }

    /** For psql and pg_dump. */
    Path connection() {
        return root.resolve("connection.env");
    }

    /** Makes a rename in the folder outlast a power cut. Windows cannot open a folder for that. */
    void sync() throws IOException {
        if (isPosix()) {
            try (FileChannel folder = FileChannel.open(root)) {
                folder.force(true);
            }
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(locks.toArray(Closeable[]::new));
    }

    private void lock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, CREATE, WRITE);
        locks.add(channel);
        if (channel.tryLock() == null) {
            throw new IOException(
                    "Another Gridplay is using it. Stop that, or set GRIDPLAY_DATA_DIR to another folder.");
        }
    }

    private boolean isPosix() {
        return root.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
