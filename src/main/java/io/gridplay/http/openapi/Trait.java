package io.gridplay.http.openapi;

/** What holds for a call. The service enforces it, and the contract says it. */
public enum Trait {
    /** The operator gets 403, unless it also has {@link #ALLOWS_OPERATOR}. */
    NEEDS_PLAYER,
    ALLOWS_OPERATOR,
    /** A banned player may call it. Every GET has this. */
    ALLOWS_BANNED,
    /** Shows a game to whoever knows its id, with no credential even on a private service. */
    WATCHES,
    NEEDS_OPERATOR,
    /** Any other call checks a credential if it is given one. */
    IGNORES_CREDENTIAL,
    /** Takes Idempotency-Key. */
    KEYED,
    /** Takes If-Match. */
    CONDITIONAL,
    /** Takes {@code ?version=} and If-None-Match. */
    VERSIONED,
    /** Takes {@code bots} and {@code around}. */
    RANKING,
    /** Counts against the limit on creates. */
    CREATES,
    /** Answers with a Location. */
    LOCATED,
    /** May be sent with no body, though it takes one. */
    BODY_OPTIONAL
}
