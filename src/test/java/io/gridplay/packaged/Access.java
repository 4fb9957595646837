package io.gridplay.packaged;

/**
 * Who may make a call, as the answer that each kind of caller gets. The owner, whose game or token the call is about,
 * always succeeds.
 *
 * @param stranger a player who is not the owner
 * @param banned the owner, once banned
 * @param nobodyInPrivate a caller with no credential, on a private service
 */
record Access(String nobody, String stranger, String banned, String operator, String nobodyInPrivate) {
    static final String OK = "ok";
    static final String UNKNOWN = "401 unauthorized";
    static final String EXPIRED = "401 token-expired";
    static final String FORBIDDEN = "403 forbidden";
    static final String BANNED = "403 banned";
    static final String INVALID = "400 invalid-request";

    static final Access WATCHERS = new Access(OK, OK, OK, OK, OK);
    static final Access ANYONE = new Access(OK, OK, OK, OK, UNKNOWN);
    static final Access NEWCOMERS_TOO = new Access(OK, OK, BANNED, FORBIDDEN, UNKNOWN);
    static final Access ANY_PLAYER = new Access(UNKNOWN, OK, OK, FORBIDDEN, UNKNOWN);
    static final Access UNBANNED_PLAYERS = new Access(UNKNOWN, OK, BANNED, FORBIDDEN, UNKNOWN);
    static final Access OWNER = new Access(UNKNOWN, FORBIDDEN, BANNED, FORBIDDEN, UNKNOWN);
    static final Access OWNER_UNSEEN_BY_OTHERS = new Access(UNKNOWN, "404 not-found", BANNED, FORBIDDEN, UNKNOWN);
    static final Access OWNER_OR_OPERATOR = new Access(UNKNOWN, FORBIDDEN, BANNED, OK, UNKNOWN);

    /** The one kind that no owner may make. */
    static final Access OPERATOR = new Access(UNKNOWN, FORBIDDEN, FORBIDDEN, OK, UNKNOWN);
}
