package io.gridplay.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** JWTs from a real issuer. The last test uses it up. */
@EnabledIfSystemProperty(named = Keycloak.HOME, matches = ".+", disabledReason = "needs -Pkeycloak")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class KeycloakIT extends TwoReplicas {
    private Keycloak keycloak;

    @Override
    Map<String, String> settings() throws Exception {
        keycloak = new Keycloak(logs.resolve("keycloak.log"));
        return Map.of("GRIDPLAY_OIDC_ISSUER", keycloak.issuer(), "GRIDPLAY_OIDC_AUDIENCE", Keycloak.AUDIENCE);
    }

    @AfterAll
    void stopKeycloak() throws Exception {
        keycloak.kill();
    }

    @Test
    void aSubjectIsOnePlayerWhomABackendCanNameToo() throws Exception {
        String jwt = keycloak.jwt("site");
        String subject = Json.parse(decode(jwt.split("\\.", -1)[1])).get("sub").asText();
        CheckedServer.SECRETS.add(subject);

        Game game = client.create(Requests.newBoard(), jwt);

        me(jwt).has("{'externalId': 'oidc:" + subject + "'}");
        client.send(game.as(keycloak.jwt("elliptic")).step(0)).expect(200);
        client.send(game.as(Callers.user("oidc:" + subject)).step(1)).expect(200);
        client.send(Request.post("/v1/players/me/tokens").as(jwt)).expect(201);
    }

    @Test
    void aWrongAudienceOrIssuerIsRefusedWithItsCause() throws Exception {
        expectRefused(keycloak.jwt("other-audience"), "aud");
        expectRefused(keycloak.jwt("localhost", "players", "site", "player"), "iss");
        expectRefused(keycloak.jwt(Server.HOST, "elsewhere", "site", "player"), "keys");
    }

    @Test
    void aWrongAlgorithmOrSignatureIsRefused() throws Exception {
        String[] good = keycloak.jwt("site").split("\\.", -1);
        String otherClaims = keycloak.jwt("site").split("\\.", -1)[1];
        String unsigned = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(decode(good[0]).replace("RS256", "none").getBytes(UTF_8));

        me(keycloak.jwt("shared-secret")).refused(401, "unauthorized");
        expectRefused(unsigned + "." + good[1] + ".", "algorithm");
        expectRefused(good[0] + "." + otherClaims + "." + good[2], "signature");
        expectRefused("no.jwt", "form");
    }

    @Test
    void anExpiredJwtSaysSoAndEndsItsStream() throws Exception {
        String neverSent = keycloak.jwt("brief");
        Game game = client.create();
        String jwt = keycloak.jwt("brief");

        try (EventSource watcher = new EventSource(game.as(jwt), a)) {
            assertThat(watcher.awaitEnd()).isEqualTo(401);
        }

        me(jwt).refused(401, "token-expired");
        me(neverSent).refused(401, "token-expired");
    }

    @Test
    void aNewKeyWorksAtOnceAndAWithdrawnOneStops() throws Exception {
        String ofFirstKey = keycloak.jwt("site");
        String second = keycloak.addKey(200);
        String ofSecondKey = keycloak.jwt("site");
        String alsoOfSecondKey = keycloak.jwt("site");

        Crowd.of(10, number -> me(ofSecondKey).expect(200));
        me(ofFirstKey).expect(200);
        keycloak.withdrawKey(second);
        keycloak.addKey(201);

        me(keycloak.jwt("site")).expect(200);
        expectRefused(alsoOfSecondKey, "keys");
    }

    @Test
    void whileTheIssuerIsSilentKnownKeysWorkAndOthersGet503() throws Exception {
        me(keycloak.jwt("site")).expect(200);
        String ofKnownKey = keycloak.jwt("site");
        // Frozen, so that it cannot learn of the new key in its routine.
        a.signal("STOP");
        keycloak.addKey(300);
        String ofNewKey = keycloak.jwt("site");

        keycloak.signal("STOP");
        a.signal("CONT");
        try {
            me(ofKnownKey).expect(200);
            for (int i = 0; i < 3; i++) {
                a.send(Callers.me(ofNewKey)).expectUnavailable();
            }
            a.kill();
            a.startAgain();
            a.send(Callers.me(ofKnownKey)).expectUnavailable();
        } finally {
            keycloak.signal("CONT");
        }

        me(ofNewKey).expect(200);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aReplicaStartsAndServesTokensWhileTheIssuerIsGone() throws Exception {
        String jwt = keycloak.jwt("site");
        keycloak.kill();

        a.kill();
        a.startAgain();

        a.send(Callers.me(jwt)).expectUnavailable();
        me(client.newPlayer()).expect(200);
    }

    private Reply me(String credential) throws InterruptedException {
        return new Client(a).send(Callers.me(credential));
    }

    private void expectRefused(String jwt, String cause) throws InterruptedException {
        assertThat(me(jwt).refused(401, "unauthorized").string("detail"))
                .containsPattern("refused: .*\\b" + cause + "\\b");
    }

    private static String decode(String part) {
        return new String(Base64.getUrlDecoder().decode(part), UTF_8);
    }
}
