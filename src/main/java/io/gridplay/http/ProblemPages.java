package io.gridplay.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Properties;

/** Where a problem document's {@code type} leads: the explanation of its code, from {@code problems.properties}. */
@Singleton
class ProblemPages {
    void install(@Observes Router router) throws IOException {
        Properties explanations = new Properties();
        try (Reader file = new InputStreamReader(
                requireNonNull(ProblemPages.class.getResourceAsStream("/problems.properties")), UTF_8)) {
            explanations.load(file);
        }
        router.get("/problems/:code").method(HttpMethod.HEAD).handler(http -> {
            String code = http.pathParam("code");
            String explanation = explanations.getProperty(code);
            if (explanation == null) {
                http.next();
            } else {
                http.response()
                        .putHeader("Content-Type", "text/plain; charset=utf-8")
                        .end(code + "\n\n" + explanation + "\n");
            }
        });
    }
}
