package io.gridplay.http.picture;

import io.gridplay.engine.Cell;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws the boards of one kind of game. It is given only what a snapshot shows, so it cannot give away more. */
public final class BoardPainter {
    /** In pixels. There are few, because each keeps its sprites for good. */
    private static final int[] CELL_SIDES = {160, 112, 80, 64, 48, 40, 32, 26, 20, 14, 10, 7};

    /** A board fills about a phone's screen, and grows past that only to keep its cells legible. */
    private static final int USUAL_SIDE = 960;

    private static final int LEGIBLE_CELL = 20;

    /** With its numbers, a picture then stays within 2,048 pixels. */
    private static final int LONGEST_SIDE = 1980;

    private static final int BLOCK = 5;

    private final Tiles tiles;
    private final Map<Integer, Sprites> spritesBySide = new ConcurrentHashMap<>();

    public BoardPainter(Tiles tiles) {
        this.tiles = tiles;
    }

    /** The PNG of a board of up to 256 cells a side, with a frame around the last move. */
    public byte[] draw(List<String> board, @Nullable Cell lastMove) {
        int rows = board.size();
        int cols = board.get(0).length();
        Sprites sprites =
                spritesBySide.computeIfAbsent(cellSide(Math.max(rows, cols)), side -> new Sprites(tiles, side));
        int cell = sprites.cell;
        int gap = sprites.digitHeight / 2;
        int border = sprites.digitHeight - 2;
        int left = border + widthOf(rows - 1, sprites) + gap;
        int top = border + sprites.digitHeight + gap;
        Png png = new Png(left + cols * cell + border, top + rows * cell + border, sprites.palette);

        for (int col = 0; col < cols; col += labelStep(widthOf(cols - 1, sprites) + 4, cell)) {
            label(png, sprites, col, left + col * cell + (cell - widthOf(col, sprites)) / 2, border);
        }
        for (int row = 0; row < rows; row += labelStep(sprites.digitHeight + 4, cell)) {
            int y = top + row * cell + (cell - sprites.digitHeight) / 2;
            label(png, sprites, row, left - gap - widthOf(row, sprites), y);
        }
        boolean inBlocks = Math.max(rows, cols) > 2 * BLOCK;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                boolean shaded = inBlocks && (row / BLOCK + col / BLOCK) % 2 == 1;
                boolean framed = lastMove != null && lastMove.row() == row && lastMove.col() == col;
                png.paste(
                        sprites.cell(board.get(row).charAt(col), shaded, framed),
                        cell,
                        left + col * cell,
                        top + row * cell);
            }
        }
        return png.encode();
    }

    private int cellSide(int cells) {
        int wanted = Math.min(Math.max(USUAL_SIDE / cells, LEGIBLE_CELL), LONGEST_SIDE / cells);
        return IntStream.of(CELL_SIDES)
                .filter(side -> side <= Math.min(wanted, tiles.largestCell()))
                .findFirst()
                .orElseThrow();
    }

    /** Where numbers would run into each other, only the first cell of each block, or of every other, gets one. */
    private static int labelStep(int room, int cell) {
        return room <= cell ? 1 : room <= BLOCK * (cell - 1) ? BLOCK : 2 * BLOCK;
    }

    private static int widthOf(int number, Sprites sprites) {
        return Integer.toString(number).length() * sprites.digitWidth;
    }

    private static void label(Png png, Sprites sprites, int number, int left, int top) {
        String digits = Integer.toString(number);
        for (int i = 0; i < digits.length(); i++) {
            png.paste(sprites.digit(digits.charAt(i)), sprites.digitWidth, left + i * sprites.digitWidth, top);
        }
    }
}
