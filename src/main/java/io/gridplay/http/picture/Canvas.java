package io.gridplay.http.picture;

import java.util.Arrays;

/** A small image to paint shapes on. The origin is its centre, and it is 1 unit high. Colours are 0xRRGGBB. */
public final class Canvas {
    /** The page's colours. */
    public static final int PAPER = 0xfffdf8;

    public static final int INK = 0x172a41;

    final int width;
    final int height;
    final int[] pixels;

    Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
        Arrays.fill(pixels, PAPER);
    }

    /** The side of one pixel, in units. */
    public double pixel() {
        return 1.0 / height;
    }

    /** A cell's rounded square. It ends short of its neighbours. */
    public Shape tile() {
        // On the smallest cells, a faint seam has to do for a gap.
        double margin = height < 20 ? 0.3 : Math.round(height * 0.03);
        return Shape.square(0.5 - margin * pixel(), height < 14 ? 0 : 0.17);
    }

    /** A pixel on the edge takes as much of the colour as the shape covers of it. */
    public void fill(Shape shape, int colour) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                double distance = shape.distance((x + 0.5 - width / 2.0) / height, (y + 0.5) / height - 0.5);
                double cover = Math.min(1, 0.5 - distance * height);
                if (cover > 0) {
                    pixels[y * width + x] = blend(pixels[y * width + x], colour, cover);
                }
            }
        }
    }

    private static int blend(int under, int over, double share) {
        int blended = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            blended |=
                    (int) Math.round((under >> shift & 0xff) * (1 - share) + (over >> shift & 0xff) * share) << shift;
        }
        return blended;
    }
}
