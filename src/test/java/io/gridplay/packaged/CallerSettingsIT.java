package io.gridplay.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Eventually;
import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CallerSettingsIT {
    private static final String KEYS = "GRIDPLAY_SERVICE_KEYS";

    @RegisterExtension
    static final PackagedService SERVICE = new PackagedService();

    @Test
    void aMalformedKeyStopsTheStartAndIsNotShown() throws IOException {
        assertThat(SERVICE.failToStart(Map.of(KEYS, Callers.SERVICE_KEY + ",too-short-to-be-a-key")))
                .contains("Key 2 of " + KEYS)
                .doesNotContain("too-short", Callers.SERVICE_KEY);
    }

    @Test
    void noKeyMayBeBothKinds() throws IOException {
        assertThat(SERVICE.failToStart(Map.of(KEYS, Callers.OPERATOR)))
                .contains("have a key in common")
                .doesNotContain(Callers.OPERATOR);
    }

    @Test
    void anAudienceNeedsAnIssuer() throws IOException {
        assertThat(SERVICE.failToStart(Map.of("GRIDPLAY_OIDC_AUDIENCE", "gridplay")))
                .contains("Set both GRIDPLAY_OIDC_ISSUER and GRIDPLAY_OIDC_AUDIENCE");
    }

    @Test
    void keysRotateAndABackendsUsersAreLimitedOneByOne() throws IOException {
        String newer = "a-newer-key-with/every+kind$of\\character=";
        SERVICE.start(Map.of(
                KEYS,
                " " + Callers.SERVICE_KEY + " ,\n" + newer + ",\n",
                "GRIDPLAY_OPERATOR_KEYS",
                "",
                "GRIDPLAY_OIDC_ISSUER",
                "",
                "GRIDPLAY_CREATES_PER_SECOND",
                "1"));
        String eager = Callers.newUser();
        Request create = Game.creation(Game.TICTACTOE, "{}");

        assertThat(Callers.idOf(eager.replace(Callers.SERVICE_KEY, newer))).isEqualTo(Callers.idOf(eager));
        Callers.feed("").send().refused(401, "unauthorized");
        Eventually.holds(() -> create.as(eager).sendVerbatim().refused(429, "rate-limited"));
        for (int i = 0; i < 30; i++) {
            create.as(Callers.newUser()).sendVerbatim().expect(201);
        }
        create.as(null).sendVerbatim().expect(201);
    }
}
