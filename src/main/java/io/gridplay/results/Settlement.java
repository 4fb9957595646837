package io.gridplay.results;

import io.gridplay.store.GameResult;

/** A result on its way into the feed. */
public final class Settlement {
    private final long position;
    private GameResult result;

    Settlement(long position, GameResult result) {
        this.position = position;
        this.result = result;
    }

    /** Its place in the feed, counted from 1 with no gaps. */
    public long position() {
        return position;
    }

    public GameResult result() {
        return result;
    }

    public void setRatingChange(int seat, double change) {
        result = result.withRatingChange(seat, change);
    }
}
