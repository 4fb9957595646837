package io.gridplay.db.embedded;

import java.nio.file.Files;
import java.nio.file.Path;

/** What differs between the systems that the embedded PostgreSQL runs on. */
record Platform(Platform.Os os, String architecture) {
    enum Os {
        LINUX,
        ALPINE,
        MACOS,
        WINDOWS,
        OTHER
    }

    static Platform current() {
        return of(
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Files.exists(Path.of("/etc/alpine-release")));
    }

    static Platform of(String osName, String architecture, boolean alpine) {
        if (osName.equals("Linux")) {
            return new Platform(alpine ? Os.ALPINE : Os.LINUX, architecture);
        }
        if (osName.startsWith("Mac")) {
            return new Platform(Os.MACOS, architecture);
        }
        return new Platform(osName.startsWith("Windows") ? Os.WINDOWS : Os.OTHER, architecture);
    }

    boolean isWindows() {
        return os == Os.WINDOWS;
    }

    /** The resource that holds PostgreSQL's programs, if the build included it. */
    String archive() {
        String processor = switch (architecture) {
            case "amd64" -> "x86_64";
            case "aarch64" -> "arm_64";
            default -> architecture;
        };
        return switch (os) {
            case LINUX -> "postgres-linux-" + processor + ".txz";
            case ALPINE -> "postgres-linux-" + processor + "-alpine_linux.txz";
            case MACOS -> "postgres-darwin-" + processor + ".txz";
            // Windows on ARM emulates x86.
            case WINDOWS -> "postgres-windows-x86_64.txz";
            case OTHER -> "postgres-other.txz";
        };
    }

    /** On macOS and Windows, PostgreSQL's default leaves a commit in the drive's cache, where a power cut loses it. */
    String walSyncMethod() {
        return switch (os) {
            case MACOS -> "fsync_writethrough";
            case WINDOWS -> "fsync";
            default -> "fdatasync";
        };
    }

    @Override
    public String toString() {
        String name = switch (os) {
            case LINUX -> "Linux";
            case ALPINE -> "Alpine Linux";
            case MACOS -> "macOS";
            case WINDOWS -> "Windows";
            case OTHER -> System.getProperty("os.name");
        };
        return name + " on " + architecture;
    }
}
