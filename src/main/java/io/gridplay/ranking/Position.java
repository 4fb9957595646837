package io.gridplay.ranking;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.UUID;

/**
 * What orders a list: the lowest score comes first, then the earliest, then the lowest id.
 *
 * @param at kept to the millisecond
 * @param id unique in its list, such as the game's
 */
public record Position(long score, Instant at, UUID id) implements Comparable<Position> {
    /** How many numbers {@link #toNumbers} gives. */
    public static final int NUMBERS = 4;

    public Position {
        at = Instant.ofEpochMilli(at.toEpochMilli());
    }

    public static Position fromNumbers(long... numbers) {
        return new Position(numbers[0], Instant.ofEpochMilli(numbers[1]), new UUID(numbers[2], numbers[3]));
    }

    /** For a page's cursor. */
    public long[] toNumbers() {
        return new long[] {score, at.toEpochMilli(), id.getMostSignificantBits(), id.getLeastSignificantBits()};
    }

    static Position fromSortKey(byte[] key) {
        ByteBuffer in = ByteBuffer.wrap(key);
        return fromNumbers(in.getLong() ^ Long.MIN_VALUE, in.getLong() ^ Long.MIN_VALUE, in.getLong(), in.getLong());
    }

    /** Bytes that sort as positions do. Flipping the sign bit puts negative numbers first. */
    byte[] toSortKey() {
        return ByteBuffer.allocate(NUMBERS * Long.BYTES)
                .putLong(score ^ Long.MIN_VALUE)
                .putLong(at.toEpochMilli() ^ Long.MIN_VALUE)
                .putLong(id.getMostSignificantBits())
                .putLong(id.getLeastSignificantBits())
                .array();
    }

    @Override
    public int compareTo(Position other) {
        return Arrays.compareUnsigned(toSortKey(), other.toSortKey());
    }
}
