package io.gridplay.db;

/**
 * Whose work something is, for sharing threads fairly. Clients take turns, and so do the users within a client, so
 * making many players at one address gains nothing over other addresses.
 *
 * @param client an address, or a backend
 * @param user a player, or for a caller with no credential the path that they ask for
 */
public record Share(String client, Object user) {
    /** For the service's own background work. */
    public static Share ofService(String job) {
        return new Share("service", job);
    }
}
