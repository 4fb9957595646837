package io.gridplay.db.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The choices for systems that the tests do not run on. */
class PlatformTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,      amd64,   false, postgres-linux-x86_64.txz,              fdatasync",
        "Linux,      aarch64, false, postgres-linux-arm_64.txz,              fdatasync",
        "Linux,      amd64,   true,  postgres-linux-x86_64-alpine_linux.txz, fdatasync",
        "Mac OS X,   x86_64,  false, postgres-darwin-x86_64.txz,             fsync_writethrough",
        "Mac OS X,   aarch64, false, postgres-darwin-arm_64.txz,             fsync_writethrough",
        "Windows 11, amd64,   false, postgres-windows-x86_64.txz,            fsync",
        "Windows 11, aarch64, false, postgres-windows-x86_64.txz,            fsync"
    })
    void eachSystemGetsItsOwnProgramsAndFlushesTheDrivesCache(
            String os, String architecture, boolean alpine, String archive, String walSyncMethod) {
        Platform platform = Platform.of(os, architecture, alpine);

        assertThat(platform.archive()).isEqualTo(archive);
        assertThat(platform.walSyncMethod()).isEqualTo(walSyncMethod);
    }

    @Test
    void aSystemThatTheBuildHasNoProgramsForIsNamed() {
        assertThatThrownBy(() -> Binaries.archiveFor(Platform.of("Linux", "aarch64", true)))
                .hasMessageContainingAll("Alpine Linux on aarch64", "QUARKUS_DATASOURCE_JDBC_URL");
    }

    @Test
    void aMissingLibraryOnWindowsIsNamed() {
        assertThat(Program.explain(-1073741515, "")).contains("Visual C++ Redistributable");
    }
}
