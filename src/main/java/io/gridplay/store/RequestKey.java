package io.gridplay.store;

/**
 * The Idempotency-Key of a command, as it is stored.
 *
 * @param id a hash of the key with its player and game
 * @param request a hash of the request that carried it
 */
public record RequestKey(long id, long request) {}
