package io.gridplay.http.players;

/** Descriptions that the contract gives in more than one place. */
final class Docs {
    static final String OPERATOR_TAG = "Operator";
    static final String ID = "The player's id.";
    static final String NAME = "Null if they have none. It need not be unique.";
    static final String BOT = "Whether they are marked as a program.";
    static final String EXTERNAL_ID =
            "Their `Gridplay-User`, or `oidc:` and their JWT's `sub`. Null if they have none.";
    static final String CREATED_AT = "When the player was made.";
    static final String EDIT = "What is left out stays as it is.";
    static final String NEW_NAME = "1 to 32 characters of any script after trimming and NFC, with something visible and"
            + " no control or direction-override characters. An empty one removes the name.";
    static final String DELETION = "Their tokens stop. Within a minute their name, external id, solo games, scores,"
            + " statistics and ratings are gone, and their two-player games are resigned. Games with other people stay"
            + " for those, with an id that leads nowhere.";

    private Docs() {}
}
