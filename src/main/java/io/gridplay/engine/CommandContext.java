package io.gridplay.engine;

import java.time.Duration;
import java.time.Instant;
import java.util.random.RandomGenerator;

/** The time and the randomness that a command is handed, so that rules read no clock and draw nothing by themselves. */
public interface CommandContext {
    /** The database's time, to the millisecond. It stands still during a command, and never runs backwards in a game. */
    Instant now();

    /** Randomness that no player can predict. */
    RandomGenerator secretRandom();

    /** A limit on a search that starts now. */
    TimeLimit timeLimit(Duration allowed);

    /** For how much of this span no replica could write. Complete up to the deadline in {@link Rules#timeOut}. */
    Duration outageBetween(Instant from, Instant to);
}
