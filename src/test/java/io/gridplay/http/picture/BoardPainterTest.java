package io.gridplay.http.picture;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.Cell;
import io.gridplay.minesweeper.api.MinesweeperTiles;
import io.gridplay.tictactoe.api.TicTacToeTiles;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardPainterTest {
    private static final BoardPainter MINESWEEPER = new BoardPainter(new MinesweeperTiles());

    /** The largest board at each size of cell. */
    @ParameterizedTest
    @ValueSource(ints = {1, 12, 30, 99, 141, 198, 256})
    void anyBoardIsAPngOfAtMost2048PixelsASide(int side) throws IOException {
        for (List<String> board : List.of(
                Collections.nCopies(side, ".".repeat(side)),
                List.of("1".repeat(side)),
                Collections.nCopies(side, "F"))) {
            BufferedImage image = decode(MINESWEEPER.draw(board, null));

            assertThat(image.getWidth()).isBetween(7 * board.get(0).length(), 2048);
            assertThat(image.getHeight()).isBetween(7 * board.size(), 2048);
        }
    }

    @Test
    void aCellIsDrawnWhereItStands() throws IOException {
        BufferedImage plain = decode(MINESWEEPER.draw(List.of("...", "..."), null));
        BufferedImage flagged = decode(MINESWEEPER.draw(List.of("..F", "..."), null));
        BufferedImage framed = decode(MINESWEEPER.draw(List.of("...", "..."), new Cell(0, 2)));

        for (BufferedImage changed : List.of(flagged, framed)) {
            int changes = 0;
            for (int y = 0; y < plain.getHeight(); y++) {
                for (int x = 0; x < plain.getWidth(); x++) {
                    if (plain.getRGB(x, y) != changed.getRGB(x, y)) {
                        assertThat(x).isGreaterThan(plain.getWidth() * 3 / 5);
                        assertThat(y).isLessThan(plain.getHeight() * 3 / 5);
                        changes++;
                    }
                }
            }
            assertThat(changes).isGreaterThan(500);
        }
    }

    static Stream<Tiles> games() {
        return Stream.of(new MinesweeperTiles(), new TicTacToeTiles());
    }

    /** With and without the last move's frame, at an expert board's size of cell. */
    @ParameterizedTest
    @MethodSource("games")
    void noTwoCellsLookAlikeInGrey(Tiles tiles) {
        Sprites sprites = new Sprites(tiles, 32);
        List<int[]> cells = tiles.symbols()
                .chars()
                .boxed()
                .flatMap(symbol -> Stream.of(false, true)
                        .map(framed -> grey(sprites.cell((char) symbol.intValue(), false, framed), sprites.palette)))
                .toList();

        for (int one = 0; one < cells.size(); one++) {
            for (int other = 0; other < one; other++) {
                int clearlyApart = 0;
                for (int pixel = 0; pixel < 32 * 32; pixel++) {
                    clearlyApart += Math.abs(cells.get(one)[pixel] - cells.get(other)[pixel]) > 60 ? 1 : 0;
                }
                assertThat(clearlyApart)
                        .as(
                                "%s and %s",
                                tiles.symbols().charAt(one / 2), tiles.symbols().charAt(other / 2))
                        .isGreaterThan(30);
            }
        }
    }

    private static int[] grey(byte[] sprite, List<Integer> palette) {
        int[] grey = new int[sprite.length];
        Arrays.setAll(grey, pixel -> {
            int colour = palette.get(sprite[pixel] & 0xff);
            return (30 * (colour >> 16) + 59 * (colour >> 8 & 0xff) + 11 * (colour & 0xff)) / 100;
        });
        return grey;
    }

    private static BufferedImage decode(byte[] png) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(png));
    }
}
