package io.gridplay.tictactoe.opponent;

import static io.gridplay.tictactoe.opponent.Position.NONE;

/**
 * Proves that one side, the attacker, can force a line, or that it cannot. Unlike {@link Search} it can prove a draw, and
 * find the very fastest win, but only where few cells are left.
 *
 * <p>A depth-first AND/OR search. Moves are left out only for reasons that are theorems:
 *
 * <ul>
 *   <li>A side that faces a winning cell or a fork has only the answers that {@link Threats} lists.
 *   <li>An extra mark never hurts, so a cell is no better than another that lies in all of its open windows. This
 *       fails where the line must be exact, and every free cell is tried there.
 *   <li>A defender to move holds if the attacker's potential is below that of one line, by always taking the cell that
 *       carries most of it (the Erdős–Selfridge theorem). The attacker's move at most doubles the potential.
 * </ul>
 */
final class Prover {
    /** A depth that no game reaches. */
    static final int ANY_DEPTH = 1000;

    /** It keeps the table's entries for each attacker apart, and from those of other searches. */
    private static final long SALT = 0x94D049BB133111EBL;

    enum Answer {
        YES,
        NO,
        /** The depth or the budget ran out. */
        OPEN
    }

    private final Workspace workspace;
    private final Position position;
    private final Threats threats;
    private final Windows windows;
    private final Budget budget;
    private final int moveCost;
    private final Cells forced = new Cells();

    Prover(Workspace workspace, Windows windows, Budget budget) {
        this.workspace = workspace;
        this.position = workspace.position;
        this.threats = workspace.threats;
        this.windows = windows;
        this.budget = budget;
        this.moveCost = position.moveCost();
    }

    /** Whether the attacker makes a line within {@code depth} more moves of its own, once the mover has taken a cell. */
    Answer winsAfter(int cell, int attacker, int depth) {
        budget.spend(moveCost);
        position.play(cell);
        Answer answer = wins(attacker, depth);
        position.undo();
        return answer;
    }

    private Answer wins(int attacker, int depth) {
        int mover = position.turn();
        boolean attacking = mover == attacker;
        if (threats.hasWinningCell(mover)) {
            return attacking ? within(1, depth) : Answer.NO;
        }
        if (threats.hasTwoWinningCells(mover ^ 1)) {
            return attacking ? Answer.NO : within(1, depth);
        }
        if (!threats.hasWinningCell(mover ^ 1) && threats.hasFork(mover)) {
            return attacking ? within(2, depth) : Answer.NO;
        }
        budget.spend(2 * windows.count());
        if (windows.hasPotentialBelow(attacker, Windows.LINE_POTENTIAL / (attacking ? 2 : 1))) {
            return Answer.NO;
        }
        if (depth < 2 || budget.spent()) {
            return Answer.OPEN;
        }
        return recallOrSearch(attacker, depth);
    }

    private static Answer within(int movesNeeded, int depth) {
        return movesNeeded <= depth ? Answer.YES : Answer.OPEN;
    }

    /** An entry is the depth that was enough for a win, or minus the depth that was not. */
    private Answer recallOrSearch(int attacker, int depth) {
        long key = position.key() ^ (SALT << attacker);
        int entry = workspace.table.get(key);
        if (entry > 0 && entry <= depth) {
            return Answer.YES;
        }
        if (-entry >= depth) {
            return -entry == ANY_DEPTH ? Answer.NO : Answer.OPEN;
        }
        Answer answer = search(attacker, depth);
        if (answer == Answer.YES) {
            workspace.table.put(key, Math.min(depth, position.freeCount()));
        } else if (answer == Answer.NO) {
            workspace.table.put(key, -ANY_DEPTH);
        } else if (!budget.spent()) {
            workspace.table.put(key, -depth);
        }
        return answer;
    }

    private Answer search(int attacker, int depth) {
        boolean attacking = position.turn() == attacker;
        MoveList moves = listMoves();
        Answer answer = attacking ? Answer.NO : Answer.YES;
        for (int cell = moves.next(); cell != NONE; cell = moves.next()) {
            Answer reply = winsAfter(cell, attacker, attacking ? depth - 1 : depth);
            if (attacking ? reply == Answer.YES : reply != Answer.YES) {
                return reply;
            }
            if (reply == Answer.OPEN) {
                answer = Answer.OPEN;
            }
            if (budget.spent()) {
                return Answer.OPEN;
            }
        }
        return answer;
    }

    private MoveList listMoves() {
        MoveList moves = workspace.moveList();
        boolean isForced = threats.addForcedMoves(forced.clear());
        if (isForced && forced.size() == 1) {
            moves.put(forced.get(0), 0);
            return moves;
        }
        budget.spend(windows.count() * (6 + position.root().winLength()) + 4 * position.size());
        windows.weigh();
        boolean triesAll = isForced || position.root().exact();
        for (int cell = 0; cell < position.size(); cell++) {
            if (position.isFree(cell) && (triesAll || !windows.isDominated(cell))) {
                moves.put(cell, windows.weight(cell));
            }
        }
        if (isForced) {
            moves.retain(forced);
        }
        return moves;
    }
}
