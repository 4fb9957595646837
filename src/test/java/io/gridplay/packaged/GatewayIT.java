package io.gridplay.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The service as a company's platform runs it: behind a gateway, for some origins only, with its log in JSON. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class GatewayIT {
    private static final String PREFIX = "X-Forwarded-Prefix";

    @RegisterExtension
    static final PackagedService SERVICE = new PackagedService();

    @BeforeAll
    static void start() throws IOException {
        startTrusting("127.0.0.1");
    }

    private static void startTrusting(String proxy) throws IOException {
        SERVICE.start(Map.of(
                "QUARKUS_HTTP_PROXY_PROXY_ADDRESS_FORWARDING",
                "true",
                "QUARKUS_HTTP_PROXY_TRUSTED_PROXIES",
                proxy,
                "QUARKUS_HTTP_PROXY_ENABLE_FORWARDED_PREFIX",
                "true",
                "QUARKUS_HTTP_CORS_ORIGINS",
                "https://partner.example",
                "QUARKUS_LOG_CATEGORY__IO_QUARKUS_VERTX_HTTP_RUNTIME_CORS__LEVEL",
                "DEBUG",
                "QUARKUS_LOG_CONSOLE_JSON_ENABLED",
                "true"));
    }

    @ParameterizedTest
    @CsvSource({"/play,/play", "/a/b/,/a/b", "play,/play", "/,''", "//elsewhere.example,''", "/a\"b,''", "/\\b,''"})
    void pathsInRepliesStartWithThePrefix(String header, String prefix) {
        assertThat(Request.post("/v1/minesweeper/games")
                        .header(PREFIX, header)
                        .send()
                        .header("Location"))
                .startsWith(prefix + "/v1/minesweeper/games/");
        assertThat(Request.get("/nothing").header(PREFIX, header).send().string("type"))
                .isEqualTo(prefix + "/problems/not-found");
        assertThat(Request.get("/q/openapi?format=json")
                        .header(PREFIX, header)
                        .send()
                        .string("servers/0/url"))
                .isEqualTo(prefix.isEmpty() ? "/" : prefix);
    }

    @Test
    void theContractInYamlDiffersOnlyInItsServer() {
        assertThat(Request.get("/q/openapi").header(PREFIX, "/play").send().text())
                .contains("- url: \"/play\"\n")
                .isEqualTo(Request.get("/q/openapi").send().text().replace("- url: /\n", "- url: \"/play\"\n"));
    }

    @Test
    void ourOwnPageIsLetInWhereAProxyHasChangedTheSchemeOrTheHost() {
        Reply direct = Request.get("/page/main.js").send().expect(200);
        String host = "127.0.0.1:" + Server.underTest().port;

        for (Request request : List.of(
                Request.get("/page/main.js").header("Origin", "https://" + host),
                Request.get("/page/main.js")
                        .header("Origin", "https://games.example")
                        .header("Sec-Fetch-Site", "same-origin"))) {
            request.send().sameAs(direct);
        }
        Request.get("/page/main.js")
                .header("Origin", "https://games.example")
                .send()
                .expect(403);
        Request.get("/page/main.js")
                .header("Origin", "https://" + host)
                .header("Sec-Fetch-Site", "cross-site")
                .send()
                .expect(403);
    }

    @Test
    @Order(Integer.MAX_VALUE) // it restarts the service
    void thePrefixOfAnUntrustedSenderIsIgnored() throws IOException {
        startTrusting("192.0.2.1");
        assertThat(Request.get("/nothing").header(PREFIX, "/play").send().string("type"))
                .isEqualTo("/problems/not-found");
    }

    @Test
    void everyLineOfOutputIsJsonAndOneAboutARequestHasItsId() throws IOException {
        // Quarkus logs the refusal of an origin, at the level that is set for it here.
        Request.get("/")
                .header("Origin", "https://games.example")
                .header("X-Request-Id", "find-me")
                .send();

        assertThat(SERVICE.log().lines().map(Json::parse))
                .allSatisfy(line -> assertThat(line.has("message")).isTrue())
                .anySatisfy(
                        line -> assertThat(line.at("/mdc/requestId").asText()).isEqualTo("find-me"));
    }
}
