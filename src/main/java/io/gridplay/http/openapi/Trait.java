package io.gridplay.http.openapi;

/** What holds for a call. The service enforces it, and the contract says it. */
public enum Trait {
    NEEDS_PLAYER,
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
