package io.gridplay.db.embedded;

import io.quarkus.vertx.VertxOptionsCustomizer;
import io.vertx.core.VertxOptions;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Vert.x unpacks the page into the temp folder. If it cannot, its own message names neither that nor a way out. */
@Singleton
class TempFolderCheck implements VertxOptionsCustomizer {
    @Override
    public void accept(VertxOptions options) {
        Path cache = Path.of(options.getFileSystemOptions().getFileCacheDir()).toAbsolutePath();
        try {
            Files.delete(Files.createTempFile(
                    Files.createDirectories(cache.resolve("..").normalize()), "gridplay", null));
        } catch (IOException e) {
            throw new StartFailure("Gridplay needs a temp folder that it can write to (" + e
                    + "). Name another with java -Djava.io.tmpdir=<folder>.");
        }
    }
}
