package io.gridplay.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class MavenWrapperTest {
    @ParameterizedTest
    @ValueSource(strings = {"/mirror", "/mirror/"})
    void aMirrorIsAskedForMavenWhereARepositoryKeepsIt(String root, @TempDir Path home)
            throws IOException, InterruptedException {
        List<String> asked = new CopyOnWriteArrayList<>();
        HttpServer mirror = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        mirror.createContext("/", exchange -> {
            asked.add(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(404, -1);
            exchange.close();
        });
        Files.writeString(home.resolve("mvn"), "#!/bin/sh\necho Apache Maven 3.6.3\n")
                .toFile()
                .setExecutable(true);
        ProcessBuilder wrapper = new ProcessBuilder("sh", "mvnw", "-v").redirectErrorStream(true);
        wrapper.environment().clear();
        wrapper.environment().put("PATH", home + ":" + System.getenv("PATH"));
        wrapper.environment().put("HOME", home.toString());
        wrapper.environment()
                .put("MVNW_REPOURL", "http://127.0.0.1:" + mirror.getAddress().getPort() + root);

        mirror.start();
        try {
            Process process = wrapper.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            process.waitFor();

            assertThat(asked)
                    .as(output)
                    .singleElement()
                    .asString()
                    .matches("/mirror/org/apache/maven/apache-maven/([0-9.]+)/apache-maven-\\1-bin\\.(zip|tar\\.gz)");
        } finally {
            mirror.stop(0);
        }
    }
}
