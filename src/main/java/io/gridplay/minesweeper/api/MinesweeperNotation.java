package io.gridplay.minesweeper.api;

import io.gridplay.engine.Refusal;
import io.gridplay.http.paste.Notation;
import io.gridplay.http.paste.PastedBoard;
import io.gridplay.minesweeper.rules.Grid;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How a position's {@code board} and a new game's {@code layout} may be written. */
public final class MinesweeperNotation {
    public static final Notation BOARD = new Notation(
            "board",
            1,
            Grid.MAX_SIDE,
            ".F?012345678X*!",
            Set.of("H", "U", "M", "#", "-", "_", "-1", Notation.NULL),
            ".0",
            Map.of("", "it may be a hidden cell or a 0"),
            true);

    private static final String MINE_OR_NOT =
            "some programs write that for a mine, and others for a safe or hidden cell";

    public static final Notation LAYOUT = new Notation(
            "layout",
            1,
            Grid.MAX_SIDE,
            "*.0123456789",
            Set.of(),
            ".",
            Map.of("X", MINE_OR_NOT, "M", MINE_OR_NOT, "#", MINE_OR_NOT, "-1", MINE_OR_NOT),
            true);

    private MinesweeperNotation() {}

    static List<String> readLayout(Object json) {
        PastedBoard layout = PastedBoard.read(json, LAYOUT);
        long laid = layout.rows().stream()
                .flatMapToInt(String::chars)
                .filter(cell -> cell == '*')
                .count();
        if (layout.mines() != null && layout.mines() != laid) {
            throw Refusal.invalid("layout", "has " + laid + " mines (*), but its first line says " + layout.mines());
        }
        return layout.rows();
    }
}
