package io.gridplay.http.picture;

import static io.gridplay.http.picture.Shape.arc;
import static io.gridplay.http.picture.Shape.disc;
import static io.gridplay.http.picture.Shape.line;

/** The digits and the question mark, as pen strokes around the origin: 10 high and 6 wide. */
public final class Glyphs {
    private Glyphs() {}

    /** {@code height} and {@code pen}, the width of a stroke, are in the canvas's units. */
    public static Shape of(char character, double height, double pen) {
        return strokes(character).scaled((height - pen) / 10).grown(pen / 2);
    }

    private static Shape strokes(char character) {
        return switch (character) {
            case '0' -> arc(0, 0, 3, 5, 0, 360);
            case '1' -> line(-2.2, -3.1, 0.8, -5, 0.8, 5);
            case '2' -> arc(0, -2.3, 2.9, 2.7, 195, 395).and(line(2.38, -0.75, -3, 5, 3.1, 5));
            case '3' -> arc(-0.1, -2.6, 2.8, 2.4, 205, 450).and(arc(-0.1, 2.4, 3.1, 2.6, 270, 515));
            case '4' -> line(1.7, 5, 1.7, -5, -3.4, 2.4, 3.4, 2.4);
            case '5' -> line(2.6, -5, -2.1, -5, -2.5, -0.35).and(arc(-0.2, 1.8, 3.2, 3.2, 224, 505));
            case '6' -> arc(0, 1.9, 3.1, 3.1, 0, 360).and(arc(1.4, 1.5, 4.5, 6.5, 180, 277));
            case '7' -> line(-3, -5, 3, -5, -1.2, 5);
            case '8' -> arc(0, -2.7, 2.6, 2.3, 0, 360).and(arc(0, 2.3, 3.1, 2.7, 0, 360));
            case '9' -> strokes('6').turned();
            case '?' ->
                arc(0, -2.5, 2.8, 2.5, 190, 420)
                        .and(line(1.4, -0.33, 0, 0.6, 0, 1.5))
                        .and(disc(0, 4.9, 0.2));
            default -> throw new IllegalArgumentException("No glyph for " + character);
        };
    }
}
