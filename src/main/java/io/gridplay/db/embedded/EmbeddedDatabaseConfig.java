package io.gridplay.db.embedded;

import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.config.spi.ConfigSource;
import org.jspecify.annotations.Nullable;

/**
 * Supplies the {@code embedded-database.*} values that the datasource's settings default to. They are chosen when
 * first asked for, before the database starts. The build runs this factory too, so it lists no names.
 */
public final class EmbeddedDatabaseConfig implements ConfigSourceFactory {
    private static final String PREFIX = "embedded-database.";

    // Static, since Quarkus builds its configuration more than once.
    private static int port;
    private static @Nullable String password;

    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        return List.of(new ConfigSource() {
            @Override
            public String getName() {
                return "Embedded database";
            }

            @Override
            public Set<String> getPropertyNames() {
                return Set.of();
            }

            @Override
            public @Nullable String getValue(String name) {
                return name.startsWith(PREFIX) && !hasOwnDatabase(context)
                        ? valueOf(name.substring(PREFIX.length()), context)
                        : null;
            }
        });
    }

    /** The context does not hold this source, so there the default URL is empty. */
    private static boolean hasOwnDatabase(ConfigSourceContext context) {
        return !context.getValue("quarkus.datasource.jdbc.url")
                .getValueOrDefault("")
                .isEmpty();
    }

    private static @Nullable String valueOf(String name, ConfigSourceContext context) {
        return switch (name) {
            case "url" -> "jdbc:postgresql://127.0.0.1:" + port() + "/postgres";
            case "port" -> Integer.toString(port());
            case "username" -> Cluster.USER;
            case "password" -> password(context.getValue("gridplay.data-dir").getValue());
            default -> null;
        };
    }

    private static synchronized int port() {
        if (port == 0) {
            try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                port = free.getLocalPort();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return port;
    }

    private static synchronized String password(String dataDir) {
        if (password == null) {
            password = DataFolder.storedPassword(dataDir).orElseGet(EmbeddedDatabaseConfig::randomPassword);
        }
        return password;
    }

    private static String randomPassword() {
        byte[] bytes = new byte[24];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
