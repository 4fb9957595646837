package io.gridplay.db.embedded;

import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.eclipse.microprofile.config.spi.ConfigSource;
import org.jspecify.annotations.Nullable;

/**
 * Supplies the {@code embedded-database.*} values that the datasource's settings default to, and starts the database
 * when its URL is first asked for. The build runs this factory too, so it lists no names and starts nothing unasked.
 */
public final class EmbeddedDatabaseConfig implements ConfigSourceFactory {
    private static final String PREFIX = "embedded-database.";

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
            case "url" ->
                EmbeddedDatabase.start(
                        Path.of(context.getValue("gridplay.data-dir").getValue()));
            case "username" -> EmbeddedDatabase.USER;
            case "password" -> EmbeddedDatabase.PASSWORD;
            default -> null;
        };
    }
}
