package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Json;
import io.gridplay.testing.Ports;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The Keycloak that the Maven profile "keycloak" unpacks, with two realms that each have one user. */
final class Keycloak {
    static final String HOME = "keycloak.home";
    static final String AUDIENCE = "gridplay";

    private static final String REALM = """
            {'realm': '%s', 'enabled': true, 'accessTokenLifespan': 3600,
             'users': [{'username': 'player', 'enabled': true, 'email': 'player@example.com', 'firstName': 'A', 'lastName': 'Player',
                        'credentials': [{'type': 'password', 'value': 'password'}]}],
             'clients': [%s]}
            """;

    private static final String CLIENT = """
            {'clientId': '%s', 'publicClient': true, 'directAccessGrantsEnabled': true, 'attributes': {%s},
             'protocolMappers': [{'name': 'audience', 'protocol': 'openid-connect', 'protocolMapper': 'oidc-audience-mapper',
                                  'config': {'included.custom.audience': '%s', 'access.token.claim': 'true'}}]}
            """;

    private static final String CLIENTS = String.join(
            ",",
            CLIENT.formatted("site", "", AUDIENCE),
            CLIENT.formatted("other-audience", "", "another-service"),
            CLIENT.formatted("shared-secret", "'access.token.signed.response.alg': 'HS512'", AUDIENCE),
            CLIENT.formatted("elliptic", "'access.token.signed.response.alg': 'ES256'", AUDIENCE),
            CLIENT.formatted("brief", "'access.token.lifespan': '10'", AUDIENCE));

    private final Server server = new Server(Ports.free());
    private final Process process;

    Keycloak(Path log) throws Exception {
        Path home = Path.of(System.getProperty(HOME));
        Programs.deleteTree(home.resolve("data"));
        Path imports = Files.createDirectories(home.resolve("data/import"));
        for (String realm : List.of("players", "elsewhere")) {
            Files.writeString(imports.resolve(realm + "-realm.json"), Json.strict(REALM.formatted(realm, CLIENTS)));
        }
        ProcessBuilder start = new ProcessBuilder(
                "sh",
                home.resolve("bin/kc.sh").toString(),
                "start-dev",
                "--import-realm",
                "--http-host=" + Server.HOST,
                "--http-port=" + server.port);
        start.environment().keySet().removeIf(name -> name.startsWith("QUARKUS_"));
        start.environment()
                .putAll(Map.of(
                        "JAVA_HOME", System.getProperty("java.home"),
                        "JAVA_OPTS_APPEND", "-XX:TieredStopAtLevel=1",
                        "KC_BOOTSTRAP_ADMIN_USERNAME", "admin",
                        "KC_BOOTSTRAP_ADMIN_PASSWORD", "password"));
        process = Programs.serve(start, log);
        await("Keycloak")
                .atMost(Duration.ofMinutes(10))
                .failFast(() -> assertThat(process.isAlive())
                        .as("The Keycloak of %s runs", log)
                        .isTrue())
                .ignoreExceptionsInstanceOf(UncheckedIOException.class)
                .until(() -> server.send(Request.get("/realms/players")).status() == 200);
    }

    String issuer() {
        return "http://" + Server.HOST + ":" + server.port + "/realms/players";
    }

    String jwt(String client) throws Exception {
        return jwt(Server.HOST, "players", client, "player");
    }

    /** Keycloak takes the JWT's issuer from the host that it is called by. */
    String jwt(String host, String realm, String client, String user) throws Exception {
        HttpRequest grant = HttpRequest.newBuilder(URI.create(
                        "http://%s:%s/realms/%s/protocol/openid-connect/token".formatted(host, server.port, realm)))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(
                        "grant_type=password&password=password&client_id=" + client + "&username=" + user))
                .build();
        String reply = HttpClient.newHttpClient()
                .send(grant, HttpResponse.BodyHandlers.ofString())
                .body();
        assertThat(reply).contains("access_token");
        String jwt = Json.parse(reply).get("access_token").asText();
        CheckedServer.SECRETS.add(jwt);
        return jwt;
    }

    /** Signs with a new key from now on. Gives the path at which {@link #withdrawKey} takes it back. */
    String addKey(int priority) throws Exception {
        Request add = Request.post("/admin/realms/players/components").json("""
                {'name': 'key-%1$s', 'providerId': 'rsa-generated', 'providerType': 'org.keycloak.keys.KeyProvider',
                 'config': {'priority': ['%1$s']}}
                """.formatted(priority));
        return URI.create(asAdmin(add).expect(201).header("Location")).getPath();
    }

    void withdrawKey(String path) throws Exception {
        asAdmin(Request.delete(path)).expect(204);
    }

    void signal(String name) throws Exception {
        Programs.signal(name, Programs.family(process));
    }

    void kill() throws Exception {
        signal("KILL");
        Programs.awaitExit(process);
    }

    private Reply asAdmin(Request request) throws Exception {
        return server.send(request.as(jwt(Server.HOST, "master", "admin-cli", "admin")));
    }
}
