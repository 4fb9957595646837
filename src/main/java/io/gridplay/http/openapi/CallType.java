package io.gridplay.http.openapi;

import java.util.List;
import java.util.Set;

/** The types of call, with what the contract says of every call of a type. */
public enum CallType {
    CREATE(
            "Create a game",
            "No body means the defaults. Without a token it makes a new player, and the reply carries `token`.",
            List.of("201 Created, and stored."),
            Trait.KEYED,
            Trait.CREATES,
            Trait.LOCATED,
            Trait.BODY_OPTIONAL),
    LIST("List my games", "The caller's games, newest first, without their boards.", List.of(), Trait.NEEDS_PLAYER),
    READ(
            "Get a game",
            "The game as it is, or as it was at a version. Whoever knows its id may read it.",
            List.of("200 The game."),
            Trait.VERSIONED,
            Trait.WATCHES),
    HISTORY(
            "Get a game's history",
            "One item for each version from 0, oldest first. A page ends early at 10,000 actions.",
            List.of(),
            Trait.WATCHES),
    PICTURE(
            "Get a picture of the board",
            "The board as the caller may see it, with row and column numbers and a frame around the last move. At most 2,048 pixels a side.",
            List.of("200 The picture."),
            Trait.VERSIONED,
            Trait.WATCHES),
    REPLAY("Get a replay", "", List.of("200 The file."), Trait.WATCHES),
    EVENTS(
            "Watch a game",
            """
            Server-sent events, each with a version as `id` and a spectator's snapshot as `data`. The first is the current \
            snapshot, unless `Last-Event-ID` names it. A slow reader may skip versions but always gets the latest. The stream \
            ends when the game is deleted or restarted, or its credential is revoked or expires. \
            Swagger UI cannot show it: use `curl -N` or `EventSource`.""",
            List.of("200 The stream.", "204 The reader already has the game's last snapshot."),
            Trait.WATCHES),
    COMMAND(
            "",
            "",
            List.of("200 Done, and stored. The version is the same if nothing changed."),
            Trait.NEEDS_PLAYER,
            Trait.KEYED,
            Trait.CONDITIONAL),
    RESIGN("Resign", "", List.of("200 Done, and stored."), Trait.NEEDS_PLAYER, Trait.KEYED, Trait.CONDITIONAL),
    RESTART(
            "Restart a game",
            """
            Makes a new game with the same settings and players, resigns this one if it is unfinished, and sets its \
            `nextGameId`. Called again, by either player, it gives 200 and that same new game.""",
            List.of("200 The game that an earlier restart made.", "201 The new game."),
            Trait.NEEDS_PLAYER,
            Trait.KEYED,
            Trait.CONDITIONAL,
            Trait.CREATES,
            Trait.LOCATED,
            Trait.BODY_OPTIONAL),
    DELETE(
            "Delete a game",
            "Its history goes too. A game that is under way is resigned first. Refused once a second person has joined.",
            List.of("204 Deleted."),
            Trait.NEEDS_PLAYER,
            Trait.CONDITIONAL),
    ANALYSIS("Analyse a position", "Needs no token, and stores nothing.", List.of(), Trait.ALLOWS_BANNED),
    /** Any other call that needs no credential. */
    PUBLIC("", "", List.of()),
    /** Any other call of a player. */
    PLAYER("", "", List.of(), Trait.NEEDS_PLAYER),
    OPERATOR("", "", List.of(), Trait.NEEDS_OPERATOR);

    final String summary;
    final String description;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    final List<String> successes;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable
    final Set<Trait> traits;

    CallType(String summary, String description, List<String> successes, Trait... traits) {
        this.summary = summary;
        this.description = description;
        this.successes = successes;
        this.traits = Set.of(traits);
    }
}
