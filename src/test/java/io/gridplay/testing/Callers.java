package io.gridplay.testing;

import java.util.Map;
import java.util.UUID;

/** Credentials beyond a player's token. Each is a string that {@link Request#as} and {@link Game} take like one. */
public final class Callers {
    /** These two are the test profile's, and those of every replica that a test starts. */
    public static final String SERVICE_KEY = "service-key-that-only-the-tests-use";

    public static final String OPERATOR = "operator-key-that-only-the-tests-use";

    public static final Map<String, String> SETTINGS =
            Map.of("GRIDPLAY_SERVICE_KEYS", SERVICE_KEY, "GRIDPLAY_OPERATOR_KEYS", OPERATOR);

    private Callers() {}

    /** A backend, acting for the user with this external id. */
    public static String user(String externalId) {
        return SERVICE_KEY + "\nGridplay-User: " + externalId;
    }

    public static String newUser() {
        return user("user-" + UUID.randomUUID());
    }

    public static String newGroup() {
        return "group-" + UUID.randomUUID();
    }

    public static String inGroup(String credential, String group) {
        return credential + "\nGridplay-Group: " + group;
    }

    public static Request me(String credential) {
        return Request.get("/v1/players/me").as(credential);
    }

    public static String idOf(String credential) {
        return me(credential).sendVerbatim().expect(200).string("id");
    }

    /** Such as {@code {'name': 'Ada', 'bot': true}}. */
    public static Request edit(String credential, String members) {
        return Request.patch("/v1/players/me").as(credential).json(members);
    }

    /** The operator's edit, such as {@code {'banned': true}}. */
    public static Request moderate(String playerId, String members) {
        return Request.patch("/v1/admin/players/" + playerId).as(OPERATOR).json(members);
    }

    /** By the operator. What belongs to the player goes a moment after the reply. */
    public static Request delete(String playerId) {
        return Request.delete("/v1/admin/players/" + playerId).as(OPERATOR);
    }

    public static Request feed(String query) {
        return Request.get("/v1/admin/results" + (query.isEmpty() ? "" : "?" + query))
                .as(OPERATOR);
    }
}
