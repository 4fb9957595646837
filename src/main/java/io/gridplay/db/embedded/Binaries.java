package io.gridplay.db.embedded;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.FileUtils;
import org.tukaani.xz.XZInputStream;

/** PostgreSQL's programs, unpacked from the build into the data folder. */
final class Binaries {
    private final Platform platform;
    private final Path home;
    private final List<String> launcher;

    private Binaries(Platform platform, Path home, List<String> launcher) {
        this.platform = platform;
        this.home = home;
        this.launcher = launcher;
    }

    /** The container image leaves the archive out, so that games never land on a pod's own disk. */
    static URL archiveFor(Platform platform) {
        URL archive = Binaries.class.getClassLoader().getResource(platform.archive());
        if (archive == null) {
            throw new StartFailure("No database: this build has no embedded PostgreSQL for " + platform + ". Set"
                    + " QUARKUS_DATASOURCE_JDBC_URL, QUARKUS_DATASOURCE_USERNAME and QUARKUS_DATASOURCE_PASSWORD."
                    + " A build includes one only for the system that it is made on.");
        }
        return archive;
    }

    static Binaries install(Platform platform, Path folder) throws IOException, InterruptedException {
        List<String> launcher = launcher(platform);
        URL archive = archiveFor(platform);
        Path home = folder.resolve(checksum(archive));
        // Written last, and compared at each start: a full disk or a power cut leaves files short.
        Path size = folder.resolve("size");
        if (!Files.isDirectory(home) || !DataFolder.read(size).equals(sizeOf(home))) {
            FileUtils.deleteQuietly(folder.toFile());
            unpack(archive, home);
            Files.writeString(size, sizeOf(home));
        }
        Binaries binaries = new Binaries(platform, home.toRealPath(), launcher);
        if (!Files.isExecutable(binaries.path("postgres"))) {
            throw new IOException("Programs may not run from this folder, as on a file system that is mounted noexec."
                    + " Set GRIDPLAY_DATA_DIR to another folder.");
        }
        return binaries;
    }

    Program start(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(launcher);
        command.add(path(program).toString());
        command.addAll(List.of(arguments));
        return Program.start(command, platform);
    }

    /** Whether the process runs these programs, or another version of them from the same data folder. */
    boolean areRunBy(ProcessHandle process) {
        String folder = home.resolve("..").normalize().toString();
        return process.info().command().orElse("").startsWith(folder);
    }

    private Path path(String program) {
        return home.resolve("bin").resolve(platform.isWindows() ? program + ".exe" : program);
    }

    /** PostgreSQL refuses to run as root. In a user namespace of its own, it runs as nobody. */
    private static List<String> launcher(Platform platform) throws IOException, InterruptedException {
        if (platform.isWindows() || !System.getProperty("user.name").equals("root")) {
            return List.of();
        }
        try {
            Program.start(List.of("unshare", "-U", "true"), platform).awaitSuccess();
            return List.of("unshare", "-U");
        } catch (IOException e) {
            throw new IOException(
                    "PostgreSQL does not run as root, and unshare cannot give it another identity here ("
                            + e.getMessage() + "). Run Gridplay as another user.",
                    e);
        }
    }

    private static void unpack(URL archive, Path home) throws IOException {
        try (TarArchiveInputStream tar = new TarArchiveInputStream(new XZInputStream(archive.openStream()))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path file = entry.resolveIn(home);
                Files.createDirectories(entry.isDirectory() ? file : file.getParent());
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
                } else if (!entry.isDirectory()) {
                    Files.copy(tar, file);
                    file.toFile().setExecutable(file.startsWith(home.resolve("bin")));
                }
            }
        }
    }

    private static String checksum(URL archive) throws IOException {
        CRC32 checksum = new CRC32();
        try (InputStream bytes = new CheckedInputStream(archive.openStream(), checksum)) {
            bytes.transferTo(OutputStream.nullOutputStream());
        }
        return Long.toHexString(checksum.getValue());
    }

    private static String sizeOf(Path folder) {
        return Long.toString(FileUtils.sizeOfDirectory(folder.toFile()));
    }
}
