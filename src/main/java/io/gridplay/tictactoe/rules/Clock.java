package io.gridplay.tictactoe.rules;

import java.util.List;
import java.util.stream.Stream;

/**
 * Both sides' time, in milliseconds. It is handed the time that has passed, and {@link State} knows whose is running.
 *
 * @param x what X had left at {@code since}
 * @param since when a move, an undo or a start last pressed it, from the epoch
 * @param topUps under a limit for each move, what each move on the board gave back to its side, for an undo to take
 */
record Clock(long x, long o, long since, List<Integer> topUps) {
    static Clock of(long each, long since) {
        return new Clock(each, each, since, List.of());
    }

    long left(Side side) {
        return side == Side.X ? x : o;
    }

    /** Later, at nobody's cost. */
    Clock waited(long millis) {
        return new Clock(x, o, since + millis, topUps);
    }

    Clock spent(Side side, long millis) {
        return waited(millis).add(side, -millis, topUps);
    }

    /** With what a move earns: the increment, or a full allowance for the next move. */
    Clock rewarded(Side side, TimeControl control) {
        if (!control.perMove()) {
            return add(side, control.incrementSeconds() * 1000L, topUps);
        }
        int topUp = (int) (control.millis() - left(side));
        return add(side, topUp, Stream.concat(topUps.stream(), Stream.of(topUp)).toList());
    }

    /** Without what the last move earned. */
    Clock unrewarded(Side side, TimeControl control) {
        if (!control.perMove()) {
            return add(side, control.incrementSeconds() * -1000L, topUps);
        }
        int last = topUps.size() - 1;
        return add(side, -topUps.get(last), List.copyOf(topUps.subList(0, last)));
    }

    private Clock add(Side side, long millis, List<Integer> newTopUps) {
        return side == Side.X ? new Clock(x + millis, o, since, newTopUps) : new Clock(x, o + millis, since, newTopUps);
    }
}
