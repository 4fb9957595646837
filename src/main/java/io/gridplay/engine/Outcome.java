package io.gridplay.engine;

import java.util.List;

/**
 * How a game ended.
 *
 * @param reason what clients see as {@code endReason}
 * @param results one for each seat, in order
 */
public record Outcome(String reason, List<Result> results) {
    public static final String RESIGNED = "resigned";
    public static final String TIMEOUT = "timeout";

    public enum Result {
        WON,
        LOST,
        DRAW,
        /** The game was aborted, or one player had all its sides. */
        NONE
    }
}
