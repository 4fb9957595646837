package io.gridplay.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.engine.Cell;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Seat;
import io.gridplay.minesweeper.rules.Cascade;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.FirstClick;
import io.gridplay.minesweeper.rules.Grid;
import io.gridplay.minesweeper.rules.Mark;
import io.gridplay.minesweeper.rules.Minefield;
import io.gridplay.minesweeper.rules.Preset;
import io.gridplay.minesweeper.rules.Settings;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Stats;
import io.gridplay.minesweeper.rules.Status;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Json;
import io.gridplay.testing.ReferenceData;
import io.gridplay.testing.SeededContext;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What takes too many games to show over HTTP. */
class MinesweeperRulesTest {
    private final CommandContext context = new SeededContext(1);
    private final RandomGenerator random = context.secretRandom();

    @Test
    void randomBatchesAgreeWithThePlainRules() {
        Map<Status, Integer> endings = new HashMap<>();
        for (int game = 0; game < 1500; game++) {
            Grid grid = new Grid(random.nextInt(1, 7), random.nextInt(2, 7));
            int count = random.nextInt(1, 2 + grid.size() / 7);
            Settings settings =
                    new Settings(null, grid, count, FirstClick.ANY, false, Cascade.values()[game % 2], game % 3 == 0);
            BitSet mines = Minefield.lay(settings, 0, random);
            PlainMinesweeper plain = new PlainMinesweeper(
                    settings,
                    mines.stream().mapToObj(cell -> Cell.of(cell, grid.cols())).collect(Collectors.toSet()));
            State state = State.fresh(settings, null, new Minefield(grid, mines));

            while (!state.status().isOver()) {
                List<Moves.Move> batch = Stream.generate(() -> anyMove(grid))
                        .limit(random.nextInt(1, 9))
                        .toList();
                batch.stream().takeWhile(move -> !plain.isOver()).forEach(plain::play);
                state = new Moves(batch).decide(state, Seat.CREATOR, context).state();

                assertThat(List.of(
                                Minesweeper.RULES.status(state),
                                String.join("", state.board()),
                                state.moves(),
                                state.clicks()))
                        .as("Game %d", game)
                        .isEqualTo(List.of(plain.status(), plain.board(), plain.moves, plain.clicks));
            }
            endings.merge(state.status(), 1, Integer::sum);
        }
        assertThat(endings.values()).hasSize(2).allMatch(games -> games > 200);
    }

    /** Two mines on 3×3 after a reveal in the corner: 9, 8 or 5 cells may hold them. */
    @ParameterizedTest
    @CsvSource({"ANY,36", "SAFE,28", "OPENING,10"})
    void everyLayoutThatTheFirstClickAllowsIsEquallyLikely(FirstClick firstClick, int layouts) {
        Settings settings = new Settings(null, new Grid(3, 3), 2, firstClick, false, Cascade.ALL, false);

        Map<List<String>, Long> drawn = Stream.generate(() -> new Moves(
                                List.of(new Moves.Move(Fact.Type.REVEAL, new Cell(0, 0), Mark.TOGGLE, "")))
                        .decide(State.fresh(settings, null, null), Seat.CREATOR, context)
                        .state()
                        .field()
                        .uncovered())
                .limit(layouts * 2000L)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));

        assertThat(drawn).hasSize(layouts);
        assertThat(drawn.values()).allSatisfy(times -> assertThat(times).isBetween(1800L, 2200L));
    }

    @Test
    void aWinByTheFirstRevealAloneIsUnranked() {
        BitSet alongTheBottom = new BitSet();
        alongTheBottom.set(71, 81);
        State ranked = State.fresh(Preset.BEGINNER.settings(false), null, null);

        State won = Minesweeper.RULES.apply(ranked, List.of(new Fact(Fact.Type.REVEAL, 0, Mark.NONE, alongTheBottom)));

        assertThat(ranked.ranked()).isTrue();
        assertThat(won.status()).isEqualTo(Status.WON);
        assertThat(won.ranked()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "*., 1, 0",
        "*.., 1, 1",
        "..*.., 2, 2",
        ".*./.../..., 3, 1",
        ".../.*./..., 8, 0",
        "...*/..../..../*..., 1, 1",
        "*.*../*.*.., 3, 1"
    })
    void threeBvCountsOpeningsAndLoneNumbers(String layout, int bbbv, int openings) {
        assertThat(untouched(List.of(layout.split("/", -1)))).isEqualTo(new Stats(bbbv, 0, openings));
    }

    @Test
    void threeBvAgreesWithTheReferenceLayouts() throws IOException {
        assertThat(ReferenceData.lines("layouts.jsonl")).isNotEmpty().allSatisfy(line -> {
            JsonNode reference = Json.parse(line);
            assertThat(untouched(Json.strings(reference.get("layout"))))
                    .isEqualTo(new Stats(
                            reference.get("bbbv").asInt(),
                            0,
                            reference.get("openings").asInt()));
        });
    }

    private static Stats untouched(List<String> layout) {
        Grid grid = new Grid(layout.size(), layout.get(0).length());
        BitSet mines = new BitSet();
        Boards.cells(layout, "*").forEach(cell -> mines.set(cell.index(grid.cols())));
        return Stats.of(new Minefield(grid, mines), new BitSet());
    }

    private Moves.Move anyMove(Grid grid) {
        Fact.Type type = List.of(Fact.Type.REVEAL, Fact.Type.FLAG, Fact.Type.FLAG, Fact.Type.CHORD)
                .get(random.nextInt(4));
        return new Moves.Move(
                type, Cell.of(random.nextInt(grid.size()), grid.cols()), Mark.values()[random.nextInt(5)], "");
    }
}
