package io.gridplay.tictactoe.opponent;

import static io.gridplay.tictactoe.opponent.Position.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.opponent.Minimax.Turn;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** On small boards the exhaustive prover gets in first, so each of the other kinds of proof is checked here by itself. */
class SoundnessTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void everyKindOfProofAgreesWithMinimax() {
        int[] proofs = new int[4];
        for (int round = 0; round < 2500; round++) {
            Turn turn = Minimax.randomTurn(random);
            if (workspace(turn).threats.hasWinningCell(turn.side().ordinal())) {
                continue;
            }
            Minimax minimax = new Minimax();
            long steps = random.nextLong(1000, 100_000);
            Search.Result result = new Search(workspace(turn), budget(steps)).judge();
            int[] wins = {
                new CheckSearch(workspace(turn), budget(steps)).winningMove(),
                new ThreatSearch(workspace(turn), budget(steps)).winningMove(),
                result.outcome() == Outcome.WIN ? result.move() : NONE
            };
            for (int kind = 0; kind < wins.length; kind++) {
                if (wins[kind] != NONE) {
                    proofs[kind]++;
                    assertThat(minimax.value(turn.board(), turn.side(), wins[kind]))
                            .as("%s", turn)
                            .isPositive();
                }
            }
            if (result.outcome() == Outcome.LOSS) {
                proofs[3]++;
                assertThat(minimax.value(turn.board(), turn.side()))
                        .as("%s", turn)
                        .isNegative();
            }
        }
        assertThat(Arrays.stream(proofs).min().orElseThrow()).isGreaterThan(50);
    }

    @Test
    void aMoveOutsideTheDefencesLosesToChecks() {
        int threatened = 0;
        for (int round = 0; round < 1500; round++) {
            Board empty = Board.empty(10, 10, 5).withExact(random.nextBoolean());
            Workspace workspace = workspace(new Turn(Boards.scatter(empty, random.nextInt(60, 80), random), Side.X));
            CheckSearch checks = new CheckSearch(workspace, Budget.unlimited());
            Threats threats = workspace.threats;
            if (threats.hasWinningCell(0) || threats.hasWinningCell(1) || !checks.isThreatened()) {
                continue;
            }
            threatened += threats.hasFork(1) ? 0 : 1;
            int[] defences = IntStream.range(0, checks.defences().size())
                    .map(checks.defences()::get)
                    .sorted()
                    .toArray();
            for (int cell : workspace.position.freeCells()) {
                if (Arrays.binarySearch(defences, cell) < 0) {
                    workspace.position.play(cell);
                    assertThat(checks.winningMove())
                            .as("%d in %s", cell, Boards.text(workspace.position.root()))
                            .isNotEqualTo(NONE);
                    workspace.position.undo();
                }
            }
        }
        assertThat(threatened).isGreaterThan(50);
    }

    /** Long lines and wide boards too, which minimax cannot reach. */
    @Test
    void winningCellsAndForksFollowTheRulesAfterEveryMove() {
        int forks = 0;
        for (int round = 0; round < 120; round++) {
            int cols = random.nextInt(3, 26);
            Board board = Board.empty(random.nextInt(3, 6), cols, random.nextInt(3, cols + 1))
                    .withExact(random.nextBoolean());
            Position position = new Position(board, Side.X);
            for (int cell :
                    random.ints(0, board.size()).distinct().limit(board.size()).toArray()) {
                Side side = random.nextInt(4 * board.winLength()) < 3 ? Side.O : Side.X;
                int pattern = position.pattern(side.ordinal(), cell);
                assertThat(Pattern.wins(pattern))
                        .as("%d in %s", cell, Boards.text(board))
                        .isEqualTo(board.winsAt(cell, side));
                if (!Pattern.wins(pattern)) {
                    boolean quiet = position.count(side.ordinal(), Pattern.WIN) == 0;
                    if (position.turn() != side.ordinal()) {
                        position.pass();
                    }
                    position.play(cell);
                    Board after = board.with(cell, side);
                    long winning = Arrays.stream(Boards.freeCells(after))
                            .filter(free -> after.winsAt(free, side))
                            .count();
                    assertThat(position.count(side.ordinal(), Pattern.WIN)).isEqualTo(winning);
                    if (quiet) {
                        assertThat(Pattern.forks(pattern))
                                .as("%d in %s", cell, Boards.text(board))
                                .isEqualTo(winning > 1);
                        forks += winning > 1 ? 1 : 0;
                    }
                    board = after;
                }
            }
        }
        assertThat(forks).isGreaterThan(20);
    }

    private static Workspace workspace(Turn turn) {
        return new Workspace(turn.board(), turn.side(), 10);
    }

    private static Budget budget(long steps) {
        return new Budget(steps, TimeLimit.NEVER);
    }
}
