package io.gridplay.db;

import java.time.Duration;

/**
 * How a {@link Batcher} spaces its batches.
 *
 * @param mostInFlight at a time, while they are slow
 * @param rest after a batch of {@code restFrom} jobs or more that was not full, so that the next is larger
 */
public record Pace(int mostInFlight, int restFrom, Duration rest) {
    /** One batch at a time, each as soon as the last has ended. */
    public static final Pace EAGER = new Pace(1, 1, Duration.ZERO);
}
