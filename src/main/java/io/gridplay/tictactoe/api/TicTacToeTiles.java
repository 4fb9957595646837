package io.gridplay.tictactoe.api;

import static io.gridplay.http.picture.Canvas.INK;
import static io.gridplay.http.picture.Shape.disc;
import static io.gridplay.http.picture.Shape.line;
import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Cell;
import io.gridplay.http.json.CellJson;
import io.gridplay.http.picture.Canvas;
import io.gridplay.http.picture.Shape;
import io.gridplay.http.picture.Tiles;
import java.util.List;

/** Tic-tac-toe's cells in a picture. A small letter is a mark of the winning line, which is drawn light on dark. */
public final class TicTacToeTiles implements Tiles {
    private static final Shape CROSS =
            line(-1, -1, 1, 1).and(line(-1, 1, 1, -1)).scaled(0.21).grown(0.062);
    private static final Shape RING = disc(0, 0, 0.3).outline(0.12);

    static List<String> symbolsOf(TicTacToeGame game) {
        List<StringBuilder> rows = game.board.stream().map(StringBuilder::new).toList();
        for (CellJson json : requireNonNullElse(game.line, List.<CellJson>of())) {
            Cell cell = json.toCell("");
            StringBuilder row = rows.get(cell.row());
            row.setCharAt(cell.col(), Character.toLowerCase(row.charAt(cell.col())));
        }
        return rows.stream().map(StringBuilder::toString).toList();
    }

    @Override
    public String symbols() {
        return ".XOxo";
    }

    @Override
    public int largestCell() {
        return 160;
    }

    @Override
    public void paint(Canvas canvas, char symbol, boolean shaded) {
        boolean wins = Character.isLowerCase(symbol);
        canvas.fill(canvas.tile(), wins ? INK : shaded ? 0xe6d9bb : 0xf1e7cf);
        if (symbol != '.') {
            boolean cross = Character.toUpperCase(symbol) == 'X';
            canvas.fill(cross ? CROSS : RING, wins ? Canvas.PAPER : cross ? 0xc93a1c : 0x0a6c8f);
        }
    }

    @Override
    public int frameColour(char symbol) {
        return Character.isLowerCase(symbol) ? 0xffb627 : INK;
    }
}
