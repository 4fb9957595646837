package io.gridplay.minesweeper.api;

import static io.gridplay.http.picture.Canvas.INK;
import static io.gridplay.http.picture.Canvas.PAPER;
import static io.gridplay.http.picture.Shape.disc;
import static io.gridplay.http.picture.Shape.line;
import static io.gridplay.http.picture.Shape.polygon;

import io.gridplay.http.picture.Canvas;
import io.gridplay.http.picture.Glyphs;
import io.gridplay.http.picture.Shape;
import io.gridplay.http.picture.Tiles;

/** Minesweeper's cells in a picture, in the page's colours: water for what is hidden, and sand for what is open. */
public final class MinesweeperTiles implements Tiles {
    private static final int WATER = 0x1a9fcb;
    private static final int DEEP_WATER = 0x1487be;
    private static final int SAND = 0xf5ecd7;
    private static final int DARK_SAND = 0xece0c4;
    private static final int GOLD = 0xffd166;
    private static final int RED = 0xd92f14;
    private static final int[] NUMBERS = {0x1663c7, 0x14753f, 0xc93a1c, 0x6a3bc2, 0x945200, 0x04707a, 0xab1e72, INK};

    private static final Shape PENNANT =
            polygon(-0.14, -0.27, 0.25, -0.11, -0.14, 0.05, -0.14, -0.27).grown(0.03);
    private static final Shape POLE =
            line(-0.16, -0.28, -0.16, 0.26).and(line(-0.24, 0.27, -0.02, 0.27)).grown(0.038);
    private static final Shape CROSS = line(-1, -1, 1, 1).and(line(-1, 1, 1, -1));
    private static final Shape SPIKES =
            line(0, -0.32, 0, 0.32).and(line(-0.32, 0, 0.32, 0)).and(CROSS.scaled(0.225));
    private static final Shape MINE = SPIKES.grown(0.04).and(disc(0, 0, 0.23));
    private static final Shape BLAST = star(10, 0.46, 0.29);

    @Override
    public String symbols() {
        return ".F?012345678X*!";
    }

    @Override
    public int largestCell() {
        return 80;
    }

    @Override
    public void paint(Canvas canvas, char symbol, boolean shaded) {
        switch (symbol) {
            case '.' -> canvas.fill(canvas.tile(), shaded ? DEEP_WATER : WATER);
            case 'F' -> flag(canvas, GOLD, RED);
            case '?' -> character(canvas, '?', 0xd9ccff, INK);
            case '*' -> {
                canvas.fill(canvas.tile(), 0xffcdbd);
                mine(canvas, 1);
            }
            case 'X' -> {
                canvas.fill(canvas.tile(), RED);
                canvas.fill(BLAST, 0xffe9a8);
                mine(canvas, 0.72);
            }
            case '!' -> {
                flag(canvas, 0xd3dae2, 0x7d8a9b);
                canvas.fill(CROSS.scaled(0.3).grown(0.05), RED);
            }
            case '0' -> canvas.fill(canvas.tile(), shaded ? DARK_SAND : SAND);
            default -> character(canvas, symbol, shaded ? DARK_SAND : SAND, NUMBERS[symbol - '1']);
        }
    }

    private static void character(Canvas canvas, char character, int ground, int colour) {
        canvas.fill(canvas.tile(), ground);
        // The smaller the cell, the more of it the character takes.
        canvas.fill(Glyphs.of(character, 0.57 + 1.5 * canvas.pixel(), Math.max(0.115, 1.1 * canvas.pixel())), colour);
    }

    private static void flag(Canvas canvas, int ground, int colour) {
        canvas.fill(canvas.tile(), ground);
        canvas.fill(PENNANT, colour);
        canvas.fill(POLE, INK);
    }

    private static void mine(Canvas canvas, double size) {
        canvas.fill(MINE.scaled(size), INK);
        canvas.fill(disc(-0.08, -0.08, 0.055).scaled(size), PAPER);
    }

    private static Shape star(int rays, double outer, double inner) {
        double[] points = new double[4 * rays + 2];
        for (int corner = 0; corner <= 2 * rays; corner++) {
            double radius = corner % 2 == 0 ? outer : inner;
            points[2 * corner] = radius * StrictMath.sin(Math.PI * corner / rays);
            points[2 * corner + 1] = radius * StrictMath.cos(Math.PI * corner / rays);
        }
        return polygon(points);
    }
}
