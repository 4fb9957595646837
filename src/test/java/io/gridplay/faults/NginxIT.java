package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static io.gridplay.faults.Requests.flag;
import static io.gridplay.testing.Server.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Ports;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The replicas behind a real nginx, with deploy/nginx.conf and the settings that it asks for. */
class NginxIT extends TwoReplicas {
    private static final String MAIN_CONFIGURATION = """
            daemon off;
            master_process off;
            pid nginx.pid;
            events {}
            http {
                access_log off;
                client_body_temp_path temp;
                proxy_temp_path temp;
                fastcgi_temp_path temp;
                scgi_temp_path temp;
                uwsgi_temp_path temp;
                include gridplay.conf;
            }
            """;

    private Process process;
    private Server nginx;

    @Override
    Map<String, String> settings() {
        return Map.of(
                "QUARKUS_HTTP_PROXY_PROXY_ADDRESS_FORWARDING", "true",
                "QUARKUS_HTTP_PROXY_TRUSTED_PROXIES", HOST,
                "QUARKUS_SHUTDOWN_DELAY", "3s",
                "GRIDPLAY_CREATES_PER_SECOND", "2");
    }

    @BeforeAll
    void startNginx() throws Exception {
        nginx = new CheckedServer(Ports.free());
        Files.writeString(logs.resolve("nginx.conf"), MAIN_CONFIGURATION);
        Files.writeString(
                logs.resolve("gridplay.conf"),
                Files.readString(Path.of("deploy/nginx.conf"))
                        .replace("listen 8080", "listen " + HOST + ":" + nginx.port)
                        .replace("/run/gridplay", logs.toString())
                        .replace(":8081", ":" + a.port)
                        .replace(":8082", ":" + b.port));
        process = Programs.serve(
                new ProcessBuilder("/usr/sbin/nginx", "-p", logs.toString(), "-c", "nginx.conf", "-e", "stderr"),
                logs.resolve("nginx.log"));
        await("nginx")
                .ignoreExceptionsInstanceOf(UncheckedIOException.class)
                .until(() -> nginx.send(Request.get("/v1/minesweeper/presets")).status() == 200);
    }

    @AfterAll
    void stopNginx() throws InterruptedException {
        Programs.awaitExit(process.destroyForcibly());
    }

    @Test
    void restartingReplicasInTurnFailsNoRequestAndWatchersCarryOn() throws Exception {
        Game game = client.create();
        try (Load load = new Load(nginx);
                EventSource first = new EventSource(game, nginx);
                EventSource second = new EventSource(game, nginx)) {
            for (Replica replica : List.of(a, b)) {
                replica.signal("TERM");
                replica.awaitExit();
                int version = nginx.send(flag(game, 0)).version();
                first.awaitVersion(version);
                second.awaitVersion(version);
                replica.startAgain();
                load.awaitMoves(200);
            }
            load.audit(client);
            assertThat(load.client.failures).isEmpty();
            assertThat(first.connections).hasValueGreaterThan(1);
            assertThat(second.connections).hasValueGreaterThan(1);
        }
    }

    @Test
    void restartingDrainedReplicasFailsNoRequestEvenWithoutAKey() throws Exception {
        Server withoutKeys = new CheckedServer(nginx.port) {
            @Override
            protected HttpRequest toHttp(Request request) {
                return super.toHttp(request.copy().key(null));
            }
        };
        try (Load load = new Load(withoutKeys)) {
            for (Replica replica : List.of(a, b)) {
                Path drain = Files.createFile(logs.resolve(replica.equals(a) ? "drain-1" : "drain-2"));
                replica.signal("TERM");
                replica.awaitExit();
                replica.startAgain();
                Files.delete(drain);
                load.awaitMoves(200);
            }
            load.audit(client);
            assertThat(load.client.failures).isEmpty();
        }
    }

    @Test
    void aKilledReplicaFailsNoRequestThatHasAKey() throws Exception {
        try (Load load = new Load(nginx)) {
            a.kill();
            load.awaitMoves(100);
            load.audit(client);
            assertThat(load.client.failures).isEmpty();
        } finally {
            a.startAgain();
        }
    }

    @Test
    void createsAreLimitedByTheRealAddress() throws Exception {
        int created = 0;
        while (createFrom(2, "192.0.2." + created % 250) == 201) {
            assertThat(++created).as("Creates before a 429").isLessThan(2000);
        }
        assertThat(created).as("The burst on both replicas").isGreaterThanOrEqualTo(40);
        // Were the two one client, most of these would be refused.
        for (int i = 0; i < 20; i++) {
            assertThat(createFrom(3, "127.0.0.2")).isEqualTo(201);
        }
    }

    @Test
    void metricsAndProbesStayInside() throws Exception {
        client.create();
        for (String path : List.of("/q/metrics", "/q/health", "/q/health/live", "/q/health/ready")) {
            assertThat(a.send(Request.get(path)).status()).as(path).isEqualTo(200);
            assertThat(nginx.send(Request.get(path)).status()).as(path).isEqualTo(404);
        }
        for (String path : List.of("//q/metrics", "/q/%6detrics", "/q/openapi/../metrics", "/v1/../q/metrics")) {
            assertThat(nginx.send(Request.get(path)).status()).as(path).isEqualTo(404);
        }
        for (String path : List.of("/q/openapi", "/q/swagger-ui/")) {
            assertThat(nginx.send(Request.get(path)).status()).as(path).isEqualTo(200);
        }
    }

    private int createFrom(int host, String claimedAddress) throws IOException {
        try (Socket socket = nginx.begin(Requests.newPlayer().header("X-Forwarded-For", claimedAddress), host)) {
            return Server.statusOn(socket);
        }
    }
}
