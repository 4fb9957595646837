package io.gridplay.tictactoe.rules;

import org.jspecify.annotations.Nullable;

/**
 * An offer of a draw or of an undo.
 *
 * @param by whose offer stands
 * @param barred a bit for each side that has had its offer for now, so that neither can pester the other
 */
public record Offer(@Nullable Side by, int barred) {
    static final Offer NONE = new Offer(null, 0);

    public boolean isBarred(Side side) {
        return (barred & bit(side)) != 0;
    }

    Offer madeBy(Side side) {
        return new Offer(side, barred);
    }

    Offer barring(Side side) {
        return new Offer(by, barred | bit(side));
    }

    Offer declined() {
        return new Offer(null, barred);
    }

    /** A move declines the other side's offer of a draw, and lets the mover offer again. */
    Offer afterMoveBy(Side side) {
        return new Offer(by == side ? by : null, barred & ~bit(side));
    }

    private static int bit(Side side) {
        return side == Side.X ? 1 : 2;
    }
}
