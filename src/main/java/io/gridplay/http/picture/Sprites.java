package io.gridplay.http.picture;

import java.util.ArrayList;
import java.util.List;

/** Every cell of one kind of game at one size, and the digits that number its rows and columns, painted once. */
final class Sprites {
    private static final int LABEL_COLOUR = 0x3d4b5f;

    final int cell;
    final int digitWidth;
    final int digitHeight;
    final List<Integer> palette;

    private final String symbols;

    /** The ten digits, then four for each symbol: plain or shaded, without or with a frame. */
    private final List<byte[]> sprites;

    Sprites(Tiles tiles, int cell) {
        this.cell = cell;
        symbols = tiles.symbols();
        digitHeight = Math.max(14, Math.min(cell / 2, 22 + cell / 10));
        digitWidth = Math.round(digitHeight * 0.7f);
        List<Canvas> canvases = new ArrayList<>();
        for (char digit = '0'; digit <= '9'; digit++) {
            Canvas canvas = new Canvas(digitWidth, digitHeight);
            canvas.fill(Glyphs.of(digit, 0.92, 0.14), LABEL_COLOUR);
            canvases.add(canvas);
        }
        for (int i = 0; i < 4 * symbols.length(); i++) {
            char symbol = symbols.charAt(i / 4);
            Canvas canvas = new Canvas(cell, cell);
            tiles.paint(canvas, symbol, (i & 2) != 0);
            if ((i & 1) != 0) {
                double width = Math.min(0.05 + 1.5 * canvas.pixel(), 0.2);
                canvas.fill(canvas.tile().outline(width), tiles.frameColour(symbol));
            }
            canvases.add(canvas);
        }
        Palette shared = new Palette(canvases);
        palette = shared.colours();
        sprites = canvases.stream().map(shared::indexesOf).toList();
    }

    byte[] digit(char digit) {
        return sprites.get(digit - '0');
    }

    byte[] cell(char symbol, boolean shaded, boolean framed) {
        return sprites.get(10 + 4 * symbols.indexOf(symbol) + (shaded ? 2 : 0) + (framed ? 1 : 0));
    }
}
