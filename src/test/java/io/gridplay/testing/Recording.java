package io.gridplay.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;

/**
 * Rows that an earlier release stored, and the replies that it gave. Both were recorded from the release itself: never
 * record them again, but add files for each new release.
 *
 * @param migration the last one that the release had
 */
public record Recording(String name, String migration) {
    public static final Recording RELEASE_1_0_0 = new Recording("release-1.0.0", "2");
    public static final Recording FORMAT_1 = new Recording("format-1", "2");

    /** A request and its reply. One with a key is a retry, so it also pins how keys and requests are hashed. */
    public record Exchange(String about, Request request, int status, JsonNode reply) {
        /** How the server's reply departs from the recorded one, a line for each value. New members are no departure. */
        List<String> differences(Server server) {
            List<String> differences = new ArrayList<>();
            try {
                compare("", reply, server.send(request).expect(status).json(), differences);
            } catch (AssertionError wrong) {
                differences.add(wrong.getMessage().strip());
            }
            String where = about + ": " + request + (isRetry() ? " with key " + request.header("Idempotency-Key") : "");
            return differences.stream().map(line -> where + ": " + line).toList();
        }

        public boolean isRetry() {
            return request.header("Idempotency-Key") != null;
        }

        private static void compare(String path, JsonNode then, JsonNode now, List<String> differences) {
            if (then.isObject() && now.isObject()) {
                then.forEachEntry(
                        (member, value) -> compare(path + "/" + member, value, now.path(member), differences));
            } else if (then.isArray() && now.isArray()) {
                if (then.size() != now.size()) {
                    differences.add(path + " had " + then.size() + " items, and now has " + now.size());
                }
                for (int i = 0; i < Math.min(then.size(), now.size()); i++) {
                    compare(path + "/" + i, then.get(i), now.get(i), differences);
                }
            } else if (!then.equals(now) && !(path.endsWith("/invite") && then.isTextual() && now.isTextual())) {
                differences.add(path + " was " + then + ", and now is " + (now.isMissingNode() ? "missing" : now));
            }
        }
    }

    /** Fails with the first of the differences. */
    public static void expectSame(Server server, Stream<Exchange> exchanges) {
        List<Exchange> all = exchanges.toList();
        List<String> differences = all.stream()
                .flatMap(exchange -> exchange.differences(server).stream())
                .toList();
        assertThat(all).isNotEmpty();
        assertThat(differences)
                .withFailMessage(
                        "%d differences in %d recorded replies:%n%s",
                        differences.size(),
                        all.size(),
                        differences.stream().limit(40).collect(joining("\n")))
                .isEmpty();
    }

    /** Brings a database to the release's schema, and adds the rows. */
    public void load(DataSource database) throws SQLException {
        Flyway.configure()
                .dataSource(database)
                .locations("filesystem:src/main/resources/db/migration")
                .target(migration)
                .load()
                .migrate();
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(read(".sql"));
        }
    }

    public List<Exchange> exchanges() {
        return lines(".jsonl").stream()
                .map(line -> new Exchange(
                        line.path("about").asText(name),
                        new Request(
                                        line.get("method").asText(),
                                        line.get("path").asText())
                                .as(line.path("token").textValue())
                                .key(line.path("key").textValue())
                                .body(line.path("body").toString()),
                        line.get("status").asInt(),
                        line.get("reply")))
                .toList();
    }

    /** The SQL with which the release read or changed a game or a token. */
    public List<String> statements() {
        return read("-statements.sql")
                .lines()
                .filter(line -> !line.startsWith("--"))
                .toList();
    }

    /** The file of this recording whose name ends so, with one JSON value a line. */
    public List<JsonNode> lines(String suffix) {
        return read(suffix).lines().map(Json::parse).toList();
    }

    private String read(String suffix) {
        try {
            return Files.readString(Path.of("src", "test", "resources", "recorded", name + suffix));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
