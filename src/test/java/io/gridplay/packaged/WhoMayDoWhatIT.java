package io.gridplay.packaged;

import static io.gridplay.packaged.Access.EXPIRED;
import static io.gridplay.packaged.Access.FORBIDDEN;
import static io.gridplay.packaged.Access.INVALID;
import static io.gridplay.packaged.Access.OK;
import static io.gridplay.packaged.Access.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Contract;
import io.gridplay.testing.Eventually;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import io.gridplay.testing.SmallIssuer;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Every row of {@link AccessTable} with every kind of caller: on an open service, and then on a private one. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class WhoMayDoWhatIT {
    /** Every external id of this test starts so, and nothing else does. */
    private static final String EXTERNAL = "known-elsewhere-as-";

    @RegisterExtension
    static final PackagedService SERVICE = new PackagedService();

    @AutoClose
    private final SmallIssuer issuer = new SmallIssuer();

    private final List<AccessTable.Row> rows = new AccessTable().rows;
    private final Set<String> secrets = new HashSet<>(Set.of(Callers.SERVICE_KEY, Callers.OPERATOR, EXTERNAL));
    private String revoked;
    private String expired;
    private String fromBeforePrivate;

    WhoMayDoWhatIT() throws Exception {}

    @BeforeAll
    void start() throws IOException {
        SERVICE.start(issuer.settings());
        fromBeforePrivate = newPlayer();
        Eventually.holds(() -> revoked = tokenOf(fromBeforePrivate, "{}"));
        Request.delete("/v1/players/me/tokens").as(fromBeforePrivate).send().expect(204);
        expired = tokenOf(newUser(), "{'expiresInSeconds': 1}");
        Eventually.holds(() -> Callers.me(expired).send().expect(401));
    }

    @Test
    @Order(1)
    void everyOperationHasOneRow() {
        assertThat(rows)
                .map(AccessTable.Row::operation)
                .as("Add a row to AccessTable for each new operation")
                .containsExactlyInAnyOrderElementsOf(Contract.served().operations().stream()
                        .map(Contract.Operation::id)
                        .toList());
    }

    @Test
    @Order(2)
    void onAnOpenService() throws IOException {
        assertThat(rows).allSatisfy(row -> {
            Answers answers = new Answers(row, OK);
            answers.expectOfAllServices();
            answers.ofOthers("nobody", null, row.access().nobody());
            answers.ofOthers("a stranger's token", newPlayer(), row.access().stranger());
            String owner = newPlayer();
            answers.of("the owner's token", owner, owner, answers.forOwner(false));
            answers.ofBanned("a banned owner's token", newPlayer(), row.access().banned());
            answers.compare();
        });
        expectNoSecretInLogOrMetrics();
    }

    @Test
    @Order(3)
    void onAPrivateService() throws IOException {
        Map<String, String> settings = new HashMap<>(issuer.settings());
        settings.put("GRIDPLAY_ANONYMOUS", "false");
        SERVICE.start(settings);
        Eventually.holds(() -> tokenOf(newUser(), "{}"));

        assertThat(rows).allSatisfy(row -> {
            Answers answers = new Answers(row, FORBIDDEN);
            answers.expectOfAllServices();
            answers.ofOthers("nobody", null, row.access().nobodyInPrivate());
            answers.ofOthers("a player with no external id", fromBeforePrivate, FORBIDDEN);
            answers.compare();
        });
        expectNoSecretInLogOrMetrics();
    }

    /** What one operation answers each caller, beside what it should. */
    private final class Answers {
        private final AccessTable.Row row;
        private final String signUp;
        private final Map<String, String> wanted = new TreeMap<>();
        private final Map<String, String> given = new TreeMap<>();

        /** Made once for all the callers who will be refused. */
        private Request untouched;

        /** Signing up looks at no credential, so its answer is the same for all. */
        Answers(AccessTable.Row row, String signUp) {
            this.row = row;
            this.signUp = signUp;
        }

        void expectOfAllServices() {
            ofOthers("a token that was never issued", "x".repeat(32), UNKNOWN);
            ofOthers("a revoked token", revoked, UNKNOWN);
            ofOthers("an expired token", expired, EXPIRED);
            ofOthers("an expired JWT", jwt(newExternalId(), Duration.ofMinutes(-1)), EXPIRED);
            ofOthers("a service key with no user", Callers.SERVICE_KEY, INVALID);
            ofOthers(
                    "a token with a user", tokenOf(newUser(), "{}") + "\nGridplay-User: " + newExternalId(), FORBIDDEN);
            ofOthers("a JWT in a group", Callers.inGroup(jwt(newExternalId(), Duration.ofHours(1)), "a"), FORBIDDEN);
            ofOthers("the operator with a user", Callers.OPERATOR + "\nGridplay-User: " + newExternalId(), FORBIDDEN);
            ofOthers("the operator", Callers.OPERATOR, row.access().operator());
            ofOthers(
                    "another user of the backend",
                    newUser(),
                    withExternalId(row.access().stranger()));

            String owner = newUser();
            of("the owner's backend", owner, owner, forOwner(true));
            owner = Callers.inGroup(newUser(), Callers.newGroup());
            of("the owner's backend in a group", owner, owner, forOwner(true));
            String subject = newExternalId();
            of("the owner's JWT", Callers.user("oidc:" + subject), jwt(subject, Duration.ofHours(1)), forOwner(true));
            owner = newUser();
            of(
                    "the owner's expiring token",
                    owner,
                    tokenOf(owner, "{}"),
                    is("createToken") ? FORBIDDEN : forOwner(true));
            ofBanned(
                    "a banned owner's backend",
                    newUser(),
                    withExternalId(row.access().banned()));
        }

        String forOwner(boolean hasExternalId) {
            String answer = row.access().equals(Access.OPERATOR) ? FORBIDDEN : OK;
            return hasExternalId ? withExternalId(answer) : answer;
        }

        void ofOthers(String caller, String credential, String answer) {
            if (untouched == null) {
                untouched = row.request().apply(newUser());
            }
            Reply reply = expect(caller, untouched.copy().as(credential), answer);
            if (reply.status() < 400 && !untouched.method().equals("GET")) {
                untouched = null;
            }
            if (!Callers.OPERATOR.equals(credential) && !row.operation().endsWith("OwnPlayer")) {
                assertThat(reply.text())
                        .as("%s for %s", row.operation(), caller)
                        .doesNotContain(EXTERNAL);
            }
        }

        void of(String caller, String owner, String credential, String answer) {
            expect(caller, row.request().apply(owner).as(credential), answer);
        }

        void ofBanned(String caller, String owner, String answer) {
            Request request = row.request().apply(owner);
            Callers.moderate(Callers.idOf(owner), "{'banned': true}")
                    .sendVerbatim()
                    .expect(200);
            expect(caller, request.as(owner), answer);
        }

        private Reply expect(String caller, Request request, String answer) {
            Reply reply = send(request);
            wanted.put(caller, is("createPlayer") ? signUp : answer);
            given.put(caller, reply.status() < 300 ? OK : reply.status() + " " + reply.string("code"));
            assertThat(reply.text())
                    .as("%s for %s", row.operation(), caller)
                    .doesNotContain(Callers.SERVICE_KEY, Callers.OPERATOR);
            return reply;
        }

        void compare() {
            assertThat(given).as(row.operation()).containsExactlyEntriesOf(wanted);
        }

        private String withExternalId(String answer) {
            return is("deleteOwnPlayer") ? FORBIDDEN : answer;
        }

        private boolean is(String operation) {
            return row.operation().equals(operation);
        }
    }

    /** Of an event stream, it reads the first event. */
    private static Reply send(Request request) {
        if (!request.target().endsWith("/events")) {
            return request.sendVerbatim();
        }
        HttpResponse<Stream<String>> response = Server.underTest().stream(request);
        try (Stream<String> lines = response.body()) {
            return new Reply(response.statusCode(), Map.of(), lines.limit(2).collect(Collectors.joining()));
        }
    }

    private void expectNoSecretInLogOrMetrics() throws IOException {
        String published = SERVICE.log() + Server.underTest().metrics();
        assertThat(secrets).hasSizeGreaterThan(rows.size()).noneMatch(published::contains);
        assertThat(SERVICE.log()).doesNotContain(" ERROR ");
    }

    private static String newExternalId() {
        return EXTERNAL + UUID.randomUUID();
    }

    private static String newUser() {
        return Callers.user(newExternalId());
    }

    private String newPlayer() {
        return secret(Game.newPlayer());
    }

    private String tokenOf(String credential, String body) {
        return secret(Request.post("/v1/players/me/tokens")
                .as(credential)
                .json(body)
                .sendVerbatim()
                .expect(201)
                .string("token"));
    }

    private String jwt(String subject, Duration lifetime) {
        return secret(issuer.jwt(subject, lifetime));
    }

    private String secret(String credential) {
        secrets.add(credential);
        return credential;
    }
}
