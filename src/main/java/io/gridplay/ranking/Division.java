package io.gridplay.ranking;

/** The parts of a list, each ranked by itself. */
enum Division {
    PEOPLE("people/"),
    PROGRAMS("programs/"),
    /** Shown to nobody: a banned player's entries, and the worse of a bot's two. */
    HIDDEN("hidden/");

    private final String prefix;

    Division(String prefix) {
        this.prefix = prefix;
    }

    static Division shown(boolean bots) {
        return bots ? PROGRAMS : PEOPLE;
    }

    /** Its name in the database. */
    String of(String list) {
        return prefix + list;
    }
}
