package io.gridplay.tictactoe.opponent;

import static io.gridplay.tictactoe.opponent.Position.NONE;

import io.gridplay.tictactoe.opponent.Prover.Answer;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;

/** What has been proved about each move of the root position, and the ways to prove more. */
final class Proofs {
    /** With more free cells than this, a search to the end of the game seldom finishes in time. */
    static final int SOLVABLE_CELLS = 36;

    /** Once a win is proved, the most to spend on finding a shorter one. */
    private static final long SHORTENING_STEPS = 20_000_000;

    private final Workspace workspace;
    private final Position position;
    private final Windows windows;
    private final int mover;
    private final int[] moves;

    /** By side and cell: whether that side can force a line once the mover has taken that cell. */
    private final Answer[][] wins;

    private int fastestWin = NONE;

    /** Takes a cell's priority, given its {@link Windows#weight}: the order in which to try and to prefer the moves. */
    Proofs(Workspace workspace, IntUnaryOperator priorityByWeight) {
        this.workspace = workspace;
        this.position = workspace.position;
        this.mover = position.turn();
        windows = new Windows(position).weigh();
        moves = sortedBy(position.freeCells(), cell -> priorityByWeight.applyAsInt(windows.weight(cell)));
        wins = new Answer[2][position.size()];
        Arrays.fill(wins[0], Answer.OPEN);
        Arrays.fill(wins[1], Answer.OPEN);
        for (int cell : workspace.threats.winningCells(mover)) {
            noteWin(cell);
        }
    }

    /** Heavy cells tend to come first, but any can: this is what varies the choice among equal moves. */
    static Proofs withVariety(Workspace workspace, RandomGenerator random) {
        return new Proofs(workspace, weight -> random.nextInt(16 * weight + 16));
    }

    Outcome outcome(int cell) {
        if (wins[mover][cell] == Answer.YES) {
            return Outcome.WIN;
        }
        if (wins[mover ^ 1][cell] == Answer.YES) {
            return Outcome.LOSS;
        }
        return wins[0][cell] == Answer.NO && wins[1][cell] == Answer.NO ? Outcome.DRAW : Outcome.UNKNOWN;
    }

    /** The outcome of the position itself. */
    Outcome outcome() {
        if (firstWith(Outcome.WIN) != NONE) {
            return Outcome.WIN;
        }
        boolean allLose = true;
        for (int cell : moves) {
            if (outcome(cell) != Outcome.LOSS) {
                allLose = false;
                if (wins[mover][cell] == Answer.OPEN) {
                    return Outcome.UNKNOWN;
                }
            }
        }
        if (allLose) {
            return Outcome.LOSS;
        }
        return firstWith(Outcome.DRAW) != NONE ? Outcome.DRAW : Outcome.UNKNOWN;
    }

    /** The fastest win known, else a draw if there is nothing better, else {@code NONE}. */
    int provedBest() {
        Outcome outcome = outcome();
        if (outcome == Outcome.WIN && fastestWin != NONE) {
            return fastestWin;
        }
        return outcome == Outcome.WIN || outcome == Outcome.DRAW ? firstWith(outcome) : NONE;
    }

    /** The moves not proved to lose, or all if there are none. */
    int[] candidates() {
        int[] standing = Arrays.stream(moves)
                .filter(cell -> outcome(cell) != Outcome.LOSS)
                .toArray();
        return standing.length > 0 ? standing : moves;
    }

    /** The {@link #candidates}, the heaviest first. */
    int[] candidatesByWeight() {
        return sortedBy(candidates(), windows.weigh()::weight);
    }

    private int firstWith(Outcome outcome) {
        for (int cell : moves) {
            if (outcome(cell) == outcome) {
                return cell;
            }
        }
        return NONE;
    }

    /** Looks for a win by checks alone. */
    void findChecks(Budget budget) {
        if (fastestWin == NONE) {
            noteWin(new CheckSearch(workspace, budget).winningMove());
        }
    }

    /** Looks for a win by threats. */
    void findThreats(Budget budget) {
        if (outcome() == Outcome.UNKNOWN) {
            noteWin(new ThreatSearch(workspace, budget).winningMove());
        }
    }

    /** The proved best move, or else the one that a search likes best. What that search proves is kept. */
    int search(Budget budget, boolean forMoveOnly) {
        if (provedBest() != NONE) {
            return provedBest();
        }
        // While no line is near, only the weights of the cells tell moves apart.
        boolean barren = position.worth(0) == 0 && position.worth(1) == 0;
        int depth = barren ? 1 : Math.min(Search.MAX_DEPTH, 2 * position.freeCount());
        Search.Result result = new Search(workspace, budget).run(candidatesByWeight(), depth, forMoveOnly);
        if (result.outcome() == Outcome.WIN) {
            noteWin(result.move());
        } else if (result.outcome() == Outcome.LOSS) {
            Arrays.fill(wins[mover ^ 1], Answer.YES);
        }
        return result.move();
    }

    private void noteWin(int cell) {
        if (cell != NONE) {
            wins[mover][cell] = Answer.YES;
            fastestWin = cell;
        }
    }

    /** Proves the position's own outcome, and no more: one move that wins, or else one that does not lose. */
    void solve(Budget budget) {
        if (fastestWin == NONE && !anyMoveGives(Answer.YES, mover, budget)) {
            anyMoveGives(Answer.NO, mover ^ 1, budget);
        }
        if (outcome() == Outcome.WIN && !workspace.threats.hasWinningCell(mover)) {
            findFastestWin(budget.part(SHORTENING_STEPS));
        }
    }

    private boolean anyMoveGives(Answer wanted, int attacker, Budget budget) {
        for (int cell : moves) {
            if (settle(cell, attacker, budget) == wanted) {
                return true;
            }
        }
        return false;
    }

    private void findFastestWin(Budget budget) {
        Prover prover = new Prover(workspace, windows, budget);
        for (int depth = 1; !budget.spent(); depth++) {
            for (int cell : moves) {
                if (!budget.spent() && prover.winsAfter(cell, mover, depth) == Answer.YES) {
                    noteWin(cell);
                    return;
                }
            }
        }
    }

    /** Works on every unknown move in rounds of growing effort, so that a hard one cannot starve the rest. */
    void solveEveryMove(Budget budget) {
        for (long effort = 20_000; !budget.spent() && firstWith(Outcome.UNKNOWN) != NONE; effort *= 4) {
            for (int cell : moves) {
                for (int attacker = 0; attacker < 2 && outcome(cell) == Outcome.UNKNOWN; attacker++) {
                    settle(cell, attacker, budget.part(position.freeCount() <= SOLVABLE_CELLS ? effort : effort / 8));
                }
                if (outcome(cell) == Outcome.UNKNOWN && !budget.spent()) {
                    searchAfter(cell, budget.part(effort));
                }
            }
        }
    }

    private void searchAfter(int cell, Budget budget) {
        budget.spend(20 * position.size());
        position.play(cell);
        Outcome reply = workspace.threats.hasWinningCell(mover ^ 1)
                ? Outcome.WIN
                : new Search(workspace, budget).judge().outcome();
        position.undo();
        if (reply != Outcome.UNKNOWN) {
            wins[reply == Outcome.WIN ? mover ^ 1 : mover][cell] = Answer.YES;
        }
    }

    private Answer settle(int cell, int attacker, Budget budget) {
        if (wins[attacker][cell] == Answer.OPEN && !budget.spent()) {
            wins[attacker][cell] = new Prover(workspace, windows, budget).winsAfter(cell, attacker, Prover.ANY_DEPTH);
        }
        return wins[attacker][cell];
    }

    /** The highest priority first; equals keep their order. */
    private static int[] sortedBy(int[] cells, IntUnaryOperator priority) {
        long[] keys = new long[cells.length];
        Arrays.setAll(keys, index -> (long) -priority.applyAsInt(cells[index]) << Integer.SIZE | index);
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToInt(key -> cells[(int) key]).toArray();
    }
}
