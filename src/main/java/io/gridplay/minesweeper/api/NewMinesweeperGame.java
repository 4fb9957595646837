package io.gridplay.minesweeper.api;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Refusal;
import io.gridplay.engine.Sha256;
import io.gridplay.http.json.Fields;
import io.gridplay.http.paste.Notation;
import io.gridplay.minesweeper.rules.Cascade;
import io.gridplay.minesweeper.rules.FirstClick;
import io.gridplay.minesweeper.rules.Grid;
import io.gridplay.minesweeper.rules.Minefield;
import io.gridplay.minesweeper.rules.Preset;
import io.gridplay.minesweeper.rules.Settings;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.solver.NoGuess;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        description =
                "A preset, or `rows`, `cols` and `mines`, or a `layout`; values that repeat each other must agree. Without any, `beginner`.")
public record NewMinesweeperGame(
        @Schema(
                nullable = true,
                enumeration = {"beginner", "intermediate", "advanced", "expert", "casual"},
                description = Docs.PRESET)
        @Nullable
        String preset,

        @Schema(nullable = true, minimum = "1", maximum = "256", description = "Of a custom board.") @Nullable
        Integer rows,

        @Schema(nullable = true, minimum = "1", maximum = "256", description = "Of a custom board.") @Nullable
        Integer cols,

        @Schema(nullable = true, minimum = "1", description = "Of a custom board. At least one cell stays safe.")
        @Nullable
        Integer mines,

        @Schema(
                nullable = true,
                type = SchemaType.ARRAY,
                implementation = String.class,
                description = "Rows with `*` for a mine and `.` or a digit for a safe cell. Implies `firstClick: any`."
                        + Notation.OTHER_FORMS)
        @Nullable
        Object layout,

        @Schema(
                nullable = true,
                enumeration = {"opening", "safe", "any"},
                description = Docs.FIRST_CLICK + " By default `opening` where it fits, else `safe`.")
        @Nullable
        String firstClick,

        @Schema(
                nullable = true,
                description = Docs.NO_GUESS + " Needs `opening` and " + NewMinesweeperGame.NO_GUESS_LIMITS + ".")
        @Nullable
        Boolean noGuess,

        @Schema(
                nullable = true,
                enumeration = {"all", "orthogonal"},
                description = Docs.CASCADE)
        @Nullable
        String cascade,

        @Schema(nullable = true, description = Docs.WIN_BY_FLAGS) @Nullable
        Boolean winByFlags,

        @Schema(nullable = true, description = Docs.SHARED) @Nullable
        Boolean shared,

        @Schema(
                nullable = true,
                implementation = String.class,
                maxLength = 64,
                description =
                        "The same seed, settings and first reveal give the same board within a release. The game is unranked.")
        @Nullable
        Object seed) {

    static final String NO_GUESS_LIMITS =
            "sides of at least 5, with up to 36% mines on up to 900 cells and 25% on up to 10,000";

    private static final int LONGEST_SEED = 64;

    State toState() {
        Preset named = preset == null ? null : Fields.choice(preset, Preset.values(), "preset");
        if (layout != null && !layout.equals("") && !layout.equals(List.of())) {
            return withLayout(named, MinesweeperNotation.readLayout(layout));
        }
        boolean custom = named == null && (rows != null || cols != null || mines != null);
        Settings base = custom
                ? customBoard()
                : requireNonNullElse(named, Preset.BEGINNER).settings(false);
        checkAgrees(base.grid(), base.mines(), "the preset");
        return State.fresh(withRules(base), seedKey(), null);
    }

    private Settings customBoard() {
        List<Refusal.FieldError> missing = Stream.of(
                        rows == null ? "rows" : null, cols == null ? "cols" : null, mines == null ? "mines" : null)
                .filter(Objects::nonNull)
                .map(field -> new Refusal.FieldError(field, "is required: a custom board needs rows, cols and mines"))
                .toList();
        if (rows == null || cols == null || mines == null) {
            throw Refusal.invalid(missing);
        }
        Grid grid =
                new Grid(Fields.within(rows, 1, Grid.MAX_SIDE, "rows"), Fields.within(cols, 1, Grid.MAX_SIDE, "cols"));
        if (mines < 1 || mines >= grid.size()) {
            throw Refusal.invalid(
                    "mines",
                    "must be at least 1 and leave a safe cell among the board's " + grid.size() + ", not " + mines);
        }
        return new Settings(
                null,
                grid,
                mines,
                fitsOpening(grid, mines) ? FirstClick.OPENING : FirstClick.SAFE,
                false,
                Cascade.ALL,
                false);
    }

    private State withLayout(@Nullable Preset named, List<String> given) {
        Grid grid = new Grid(given.size(), given.get(0).length());
        String cells = String.join("", given);
        BitSet laid = new BitSet();
        IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == '*')
                .forEach(laid::set);
        int count = laid.cardinality();
        if (count == 0 || count == grid.size()) {
            throw Refusal.invalid("layout", "must have at least one mine (*) and one safe cell");
        }
        checkAgrees(grid, count, "the layout");
        Settings usual = requireNonNullElse(named, Preset.BEGINNER).settings(false);
        if (named != null && (!usual.grid().equals(grid) || usual.mines() != count)) {
            throw Refusal.invalid(
                    "preset", "has another size or number of mines than the layout; leave one of them out");
        }
        if (Fields.choice(firstClick, FirstClick.values(), FirstClick.ANY, "firstClick") != FirstClick.ANY) {
            throw Refusal.invalid("firstClick", "must be any with a layout, whose mines never move");
        }
        if (hasSeed() || Boolean.TRUE.equals(noGuess)) {
            throw Refusal.invalid(
                    hasSeed() ? "seed" : "noGuess", "cannot go with a layout, which already says where the mines are");
        }
        Settings base = new Settings(named, grid, count, FirstClick.ANY, false, usual.cascade(), usual.winByFlags());
        return State.fresh(withRules(base), null, new Minefield(grid, laid));
    }

    private void checkAgrees(Grid grid, int mineCount, String source) {
        checkAgrees("rows", rows, grid.rows(), source);
        checkAgrees("cols", cols, grid.cols(), source);
        checkAgrees("mines", mines, mineCount, source);
    }

    private static void checkAgrees(String field, @Nullable Integer given, int implied, String source) {
        if (given != null && given != implied) {
            throw Refusal.invalid(
                    field, "is " + given + " but " + source + " has " + implied + "; leave one of them out");
        }
    }

    private Settings withRules(Settings base) {
        Grid grid = base.grid();
        FirstClick first = Fields.choice(firstClick, FirstClick.values(), base.firstClick(), "firstClick");
        if (first == FirstClick.OPENING && !fitsOpening(grid, base.mines())) {
            throw Refusal.invalid(
                    "firstClick",
                    "cannot be opening, which needs " + grid.openingSize() + " safe cells; use safe, or fewer mines");
        }
        boolean logical = Boolean.TRUE.equals(noGuess);
        if (logical && !NoGuess.supports(grid.rows(), grid.cols(), base.mines())) {
            throw Refusal.invalid("noGuess", "needs " + NO_GUESS_LIMITS);
        }
        if (logical && first != FirstClick.OPENING) {
            throw Refusal.invalid("noGuess", "needs firstClick to be opening");
        }
        Cascade spread = Fields.choice(cascade, Cascade.values(), base.cascade(), "cascade");
        return new Settings(
                base.preset(),
                grid,
                base.mines(),
                first,
                logical,
                spread,
                requireNonNullElse(winByFlags, base.winByFlags()),
                Boolean.TRUE.equals(shared));
    }

    private static boolean fitsOpening(Grid grid, int mineCount) {
        return mineCount <= grid.size() - grid.openingSize();
    }

    /** An empty one is a form's empty field. */
    private boolean hasSeed() {
        return seed != null && !seed.equals("");
    }

    private byte @Nullable [] seedKey() {
        if (!hasSeed()) {
            return null;
        }
        if (seed instanceof Double number && number.isInfinite()) {
            throw Refusal.invalid("seed", "is too large a number; put it in quotes");
        }
        // 1234.0 is 1234, as it is for a row.
        String text = seed instanceof Double number
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(seed);
        if (!(seed instanceof String || seed instanceof Number)
                || text.codePointCount(0, text.length()) > LONGEST_SEED) {
            throw Refusal.invalid("seed", "must be a string of at most " + LONGEST_SEED + " characters");
        }
        return Sha256.of(text);
    }
}
