package io.gridplay.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Contract;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ProblemPagesTest {
    private static final Pattern CODE_IN_SOURCE =
            Pattern.compile("(?:new Refusal\\(\\s*[\\w.]+,|Refusal\\.conflict\\()\\s*\"([a-z-]+)\"");

    private static final Pattern CODE_IN_CONTRACT = Pattern.compile("`([a-z]+(?:-[a-z]+)+)`");

    @Test
    void everyCodeHasAnExplanation() throws IOException {
        Set<String> codes = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                CODE_IN_SOURCE.matcher(Files.readString(file)).results().forEach(found -> codes.add(found.group(1)));
            }
        }
        assertThat(codes).contains("forbidden", "game-over", "cell-taken", "internal-error", "too-large");
        Contract.served().operations().stream()
                .map(operation ->
                        operation.spec().at("/responses/409/description").asText())
                .flatMap(description -> CODE_IN_CONTRACT.matcher(description).results())
                .forEach(found -> codes.add(found.group(1)));

        assertThat(codes)
                .filteredOn(code -> Request.get("/problems/" + code).send().status() != 200)
                .as("Codes that need a line in src/main/resources/problems.properties")
                .isEmpty();
    }

    @Test
    void aProblemsTypeLeadsToItsExplanation() {
        String type = Request.get("/v1/minesweeper/games").send().expect(401).string("type");

        assertThat(Request.get(type).send().expect(200).text())
                .startsWith("unauthorized\n")
                .contains("Bearer");
        Request.get("/problems/no-such-code").send().refused(404, "not-found");
    }
}
