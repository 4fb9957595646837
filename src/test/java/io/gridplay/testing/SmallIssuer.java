package io.gridplay.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.RsaJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.lang.JoseException;

/** Just enough of an OIDC issuer to be one kind of caller among others. KeycloakIT tests against a real one. */
public final class SmallIssuer implements AutoCloseable {
    private static final String AUDIENCE = "gridplay";

    private final RsaJsonWebKey key = RsaJwkGenerator.generateJwk(2048);
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final String url =
            "http://" + Server.HOST + ":" + server.getAddress().getPort();

    public SmallIssuer() throws IOException, JoseException {
        key.setKeyId("only");
        serve(
                "/.well-known/openid-configuration",
                Json.strict("{'issuer': '%1$s', 'jwks_uri': '%1$s/keys'}".formatted(url)));
        serve("/keys", new JsonWebKeySet(key).toJson());
        server.start();
    }

    public Map<String, String> settings() {
        return Map.of("GRIDPLAY_OIDC_ISSUER", url, "GRIDPLAY_OIDC_AUDIENCE", AUDIENCE);
    }

    /** With a profile in it, so that it is about as long as Keycloak's. */
    public String jwt(String subject, Duration lifetime) {
        JwtClaims claims = new JwtClaims();
        claims.setIssuer(url);
        claims.setAudience(AUDIENCE);
        claims.setSubject(subject);
        claims.setIssuedAtToNow();
        claims.setClaim("exp", Instant.now().plus(lifetime).getEpochSecond());
        claims.setClaim("profile", "x".repeat(500));
        JsonWebSignature signature = new JsonWebSignature();
        signature.setPayload(claims.toJson());
        signature.setAlgorithmHeaderValue("RS256");
        signature.setKeyIdHeaderValue(key.getKeyId());
        signature.setKey(key.getPrivateKey());
        try {
            return signature.getCompactSerialization();
        } catch (JoseException e) {
            throw new AssertionError(e);
        }
    }

    private void serve(String path, String json) {
        server.createContext(path, exchange -> {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(json.getBytes(UTF_8));
            exchange.close();
        });
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
