package io.gridplay.store;

/**
 * The latest entries of a game's log, which are kept in the game's own row until there are enough for a segment.
 *
 * @param entries in {@link LogFormat}
 * @param unapplied how many of its last versions the stored state leaves out, since a large state is seldom written
 * @param segments goes up whenever entries move from here to a segment
 */
public record LogTail(byte[] entries, int unapplied, int segments) {
    public static final LogTail EMPTY = new LogTail(new byte[0], 0, 0);
}
