package io.gridplay.http.picture;

/** How the cells of one kind of game look. No two of them may differ in colour alone. */
public interface Tiles {
    /** Every character that stands for a cell. */
    String symbols();

    /** The side of a cell on the smallest boards, in pixels. */
    int largestCell();

    /** {@code shaded} is true in every other block of five by five cells, which helps the eye to count. */
    void paint(Canvas canvas, char symbol, boolean shaded);

    /** The colour of the frame that marks the last move, on a cell with this symbol. */
    default int frameColour(char symbol) {
        return Canvas.INK;
    }
}
