package io.gridplay.tictactoe.opponent;

import static io.gridplay.tictactoe.opponent.Position.NONE;

import io.gridplay.tictactoe.opponent.Pruning.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * Iterative-deepening alpha-beta, which spends its depth on the moves that {@link Policy} finds likely.
 *
 * <p>A score within {@link Evaluation#LIMIT} is a guess. A score beyond it is a proof: a side is never called lost until
 * every move of it has been refuted, or left out by a theorem of {@link Threats} or {@link CheckSearch}. All other
 * {@link Pruning} waits until a move has been found that is not known to lose.
 */
final class Search {
    /** The score and the outcome are for the side to move. The outcome is never a draw. */
    record Result(int move, int score) {
        Outcome outcome() {
            return isWin(score) ? Outcome.WIN : isLoss(score) ? Outcome.LOSS : Outcome.UNKNOWN;
        }
    }

    static final int MAX_DEPTH = 40;

    private static final int WIN = 16_000;

    /** No window is wider than this, so the first proof ends a search, with no time spent on a shorter one. */
    private static final int INFINITY = Evaluation.LIMIT + 1;

    private static final int FIRST_WINDOW = 30;

    /** The root tries as many moves as a position this much deeper would. */
    private static final int ROOT_WIDENING = 4;

    private final Workspace workspace;
    private final Position position;
    private final Threats threats;
    private final Table table;
    private final Budget budget;
    private final CheckSearch checks;
    private final History history;
    private final int moveCost;
    private final int rootPly;
    private final List<MovePicker> pickers = new ArrayList<>();

    /** The moves tried so far, of all plies. */
    private final Cells tried = new Cells();

    /** By ply, of the line being searched. */
    private final int[] evaluations;

    private int bestMove = NONE;
    private int bestScore;
    private boolean onlyOneMove;

    Search(Workspace workspace, Budget budget) {
        this(workspace, CheckSearch.QUICK_LENGTH, budget);
    }

    /** At the end of each line it sees a win by so many checks in a row. */
    Search(Workspace workspace, int maxChecks, Budget budget) {
        this.workspace = workspace;
        this.position = workspace.position;
        this.threats = workspace.threats;
        this.table = workspace.table;
        this.budget = budget;
        checks = new CheckSearch(workspace, maxChecks, budget);
        history = new History(position);
        moveCost = position.moveCost();
        rootPly = position.ply();
        evaluations = new int[position.size() + 1];
        evaluations[rootPly] = Evaluation.score(position);
    }

    private static boolean isWin(int score) {
        return score >= INFINITY;
    }

    private static boolean isLoss(int score) {
        return score <= -INFINITY;
    }

    /** Goes on until the outcome is proved or the budget is spent. The side to move has no winning cell. */
    Result judge() {
        return run(position.freeCells(), MAX_DEPTH, false);
    }

    /**
     * Call it once. The side to move has no winning cell.
     *
     * @param moves all that are not known to lose; of equals, the earlier is preferred
     * @param forMoveOnly whether to stop as soon as all moves but one lose
     */
    Result run(int[] moves, int maxDepth, boolean forMoveOnly) {
        picker().allowOnly(moves);
        for (int depth = 1; depth <= maxDepth && !budget.spent() && Math.abs(bestScore) < INFINITY; depth++) {
            deepen(depth);
            if (forMoveOnly && onlyOneMove) {
                break;
            }
        }
        return new Result(bestMove != NONE ? bestMove : lastResort(moves), bestScore);
    }

    /** With no time to search, the likeliest move; with no defence, a try at one. */
    private int lastResort(int[] moves) {
        int likeliest = picker().start(NONE, false).next(false);
        int other = position.turn() ^ 1;
        return likeliest != NONE ? likeliest : threats.hasFork(other) ? threats.fork(other, 0) : moves[0];
    }

    /** Searches in a narrow window around the last score, and widens it until the score fits. */
    private void deepen(int depth) {
        int margin = depth < 4 ? 2 * INFINITY : FIRST_WINDOW;
        int alpha = Math.max(-INFINITY, bestScore - margin);
        int beta = Math.min(INFINITY, bestScore + margin);
        while (true) {
            int score = searchMoves(picker().start(bestMove, false), depth, 0, alpha, beta, Node.PRINCIPAL, 0);
            if (budget.spent()) {
                return;
            }
            bestScore = score;
            margin *= 2;
            if (Math.abs(score) >= INFINITY || (score > alpha && score < beta)) {
                return;
            } else if (score <= alpha) {
                alpha = Math.max(-INFINITY, score - margin);
            } else {
                beta = Math.min(INFINITY, score + margin);
            }
        }
    }

    private int score(float depth, int alpha, int beta, Node node) {
        int mover = position.turn();
        int win = WIN - position.ply();
        if (threats.hasWinningCell(mover)) {
            return win;
        }
        if (threats.hasTwoWinningCells(mover ^ 1)) {
            return 1 - win;
        }
        if (threats.hasWinningCell(mover ^ 1)) {
            // Blocking a check costs no depth.
            evaluations[position.ply()] = -evaluations[position.ply() - 1];
            play(threats.winningCell(mover ^ 1));
            int score = -score(depth, -beta, -alpha, node.next());
            position.undo();
            return score;
        }
        if (threats.hasFork(mover)) {
            return win - 2;
        }
        if (position.freeCount() == 0 || budget.spent()) {
            return 0;
        }
        int guess = guess();
        if (depth <= 0) {
            return guess >= beta ? guess : unlessChecksWin(guess);
        }
        return recallOrSearch(depth, alpha, beta, node, guess);
    }

    /** The evaluation, smoothed with that of the move before. */
    private int guess() {
        int ply = position.ply();
        evaluations[ply] = Evaluation.score(position);
        return (7 * evaluations[ply] - evaluations[ply - 1]) / 8;
    }

    private int unlessChecksWin(int guess) {
        return checks.winsQuickly() ? WIN - position.ply() - CheckSearch.QUICK_LENGTH : guess;
    }

    private int recallOrSearch(float depth, int alpha, int beta, Node node, int evaluation) {
        int entry = table.get(position.key());
        int known = Entry.score(entry);
        if (Math.abs(known) >= INFINITY || (node != Node.PRINCIPAL && Entry.settles(entry, depth, alpha, beta))) {
            return known;
        }
        int guess = (known > evaluation ? Entry.isFloor(entry) : Entry.isCeiling(entry)) ? known : evaluation;
        if (node != Node.PRINCIPAL && Pruning.isSafelyAbove(guess, beta, depth)) {
            return guess;
        }
        if (node != Node.PRINCIPAL && Pruning.isHopelesslyBelow(guess, alpha, depth)) {
            return unlessChecksWin(guess);
        }
        int withChecks = entry == Table.ABSENT ? unlessChecksWin(guess) : guess;
        if (isWin(withChecks)) {
            table.put(position.key(), Entry.of(withChecks, NONE, depth, alpha, beta));
            return withChecks;
        }
        int first = Entry.move(entry);
        float extension = 0;
        if (first != NONE
                && depth >= Pruning.SINGULAR_DEPTH
                && Entry.isFloor(entry)
                && Entry.depth(entry) >= depth - 3) {
            int bar = Math.max(-Evaluation.LIMIT, Pruning.singularBar(known, depth));
            Node probe = node == Node.CUT ? node : Node.ALL;
            if (searchMoves(picker().start(first, true), depth / 2, 0, bar - 1, bar, probe, guess) < bar) {
                extension = Pruning.SINGULAR_EXTENSION;
            } else if (bar >= beta) {
                return bar;
            } else if (known >= beta) {
                extension = -1;
            }
        }
        float left = first == NONE ? Pruning.depthWithoutKnownMove(depth, node) : depth;
        return searchMoves(picker().start(first, false), left, extension, alpha, beta, node, guess);
    }

    /** The extension is for the first move. Once the budget is spent, the score means nothing. */
    private int searchMoves(MovePicker moves, float depth, float extension, int alpha, int beta, Node node, int guess) {
        boolean root = position.ply() == rootPly;
        boolean facesFork = threats.hasFork(position.turn() ^ 1);
        float next = Pruning.depthAfterMove(depth, node, facesFork, guess - beta);
        // With no move to try, the threat that this side faces ends the game.
        int best = position.ply() + 3 - WIN;
        int bestCell = moves.first();
        int start = tried.size();
        int standing = 0;
        for (int count = 0; best < beta; count++) {
            int cell = moves.next(count > 0 && isLoss(best));
            if (cell == NONE) {
                onlyOneMove |= root && standing == 1;
                break;
            }
            if (!isLoss(best) && Pruning.isTooLate(count, moves.doubt(), root ? depth + ROOT_WIDENING : depth)) {
                break;
            }
            int floor = Math.max(alpha, best);
            boolean idleCheck = facesFork && Pattern.isIdleCheck(position.pattern(position.turn(), cell));
            play(cell);
            int score = count == 0
                    ? -score(next + extension, -beta, -floor, node.next())
                    : scoreLaterMove(
                            next, Pruning.reduction(count, moves.doubt(), depth, node, idleCheck), floor, beta, node);
            position.undo();
            if (budget.spent()) {
                tried.truncate(start);
                return 0;
            }
            bestCell = score > floor ? cell : bestCell;
            if (root && (score > floor || (isLoss(best) && !isLoss(score)))) {
                bestMove = cell;
                bestScore = score;
            }
            best = Math.max(best, score);
            standing += isLoss(score) ? 0 : 1;
            tried.add(cell);
        }
        if (best >= beta) {
            history.noteCutoff(tried, start, depth);
        }
        tried.truncate(start);
        if (!moves.leavesOneOut()) {
            table.put(position.key(), Entry.of(best, bestCell, depth, alpha, beta));
        }
        return best;
    }

    /** Asks only whether the move just played beats alpha, first at a reduced depth; and if so, by how much. */
    private int scoreLaterMove(float depth, float reduction, int alpha, int beta, Node node) {
        float reduced = Math.min(depth, Math.max(depth - reduction, Pruning.LEAST_REDUCED_DEPTH));
        int score = -score(reduced, -alpha - 1, -alpha, Node.CUT);
        if (score > alpha && !isWin(score) && reduced < depth - 0.3f) {
            score = -score(depth, -alpha - 1, -alpha, node == Node.CUT ? Node.ALL : Node.CUT);
        }
        return score > alpha && score < beta ? -score(depth, -beta, -alpha, Node.PRINCIPAL) : score;
    }

    /** The current ply's. */
    private MovePicker picker() {
        while (pickers.size() <= position.ply() - rootPly) {
            pickers.add(new MovePicker(workspace, history, checks, budget));
        }
        return pickers.get(position.ply() - rootPly);
    }

    private void play(int cell) {
        budget.spend(moveCost);
        position.play(cell);
    }
}
