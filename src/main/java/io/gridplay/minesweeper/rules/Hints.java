package io.gridplay.minesweeper.rules;

/**
 * The advice that a game was given. Marks do not change the advice, so only opening cells makes a new position.
 *
 * @param count how many positions were advised on
 * @param coverPosition whether the present position is one of them
 */
public record Hints(int count, boolean coverPosition) {
    static final Hints NONE = new Hints(0, false);

    Hints plusOne() {
        return new Hints(count + 1, true);
    }

    Hints afterMove() {
        return coverPosition ? new Hints(count, false) : this;
    }
}
