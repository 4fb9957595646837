package io.gridplay.tictactoe.opponent;

/**
 * Proves that one side, the attacker, can force a line, or that it cannot.
 *
 * <p>A depth-first AND/OR search. The defender always gets every move that could matter, so a yes is a proof whichever
 * moves the attacker is held to. Moves are left out only for reasons that are theorems:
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

    /** The moves that the attacker may use. */
    enum Attack {
        CHECKS(0x9E3779B97F4A7C15L),
        /** Checks, and moves that threaten a fork (gomoku's open threes). */
        THREATS(0xBF58476D1CE4E5B9L),
        /** Threats, after any move at the root. */
        QUIET_START(0xD6E8FEB86659FD93L),
        ALL_MOVES(0x94D049BB133111EBL);

        /** Any large odd number: it keeps the table's entries for different questions apart. */
        private final long salt;

        Attack(long salt) {
            this.salt = salt;
        }
    }

    enum Answer {
        YES,
        /** Not with these moves, at any depth. */
        NO,
        /** The depth or the budget ran out. */
        OPEN
    }

    private final Workspace workspace;
    private final Position position;
    private final Threats threats;
    private final Attack attack;
    private final Budget budget;
    private final int moveCost;

    Prover(Workspace workspace, Attack attack, Budget budget) {
        this.workspace = workspace;
        this.position = workspace.position;
        this.threats = workspace.threats;
        this.attack = attack;
        this.budget = budget;
        this.moveCost = position.moveCost();
    }

    /** Whether the attacker, whoever is to move, makes a line within {@code depth} more moves of its own. */
    Answer wins(int attacker, int depth) {
        int mover = position.turn();
        boolean attacking = mover == attacker;
        if (threats.hasWinningCell(mover)) {
            return attacking ? within(1, depth) : Answer.NO;
        }
        if (threats.hasTwoWinningCells(mover ^ 1)) {
            return attacking ? Answer.NO : within(1, depth);
        }
        if (position.potential(attacker) * (attacking ? 2 : 1) < Position.LINE_POTENTIAL) {
            return Answer.NO;
        }
        if (!threats.hasWinningCell(mover ^ 1) && threats.hasFork(mover)) {
            return attacking ? within(2, depth) : Answer.NO;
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
        long key = position.key() ^ (attack.salt << attacker);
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
        MoveList moves = workspace.moveList(position.size());
        if (!threats.addForcedMoves(moves)) {
            if (attack == Attack.ALL_MOVES || (attack == Attack.QUIET_START && !attacking && workspace.ply() == 1)) {
                addUndominatedMoves(moves);
            } else if (!attacking) {
                return Answer.NO;
            } else if (attack == Attack.CHECKS) {
                threats.addChecks(moves);
            } else {
                addThreateningMoves(moves);
            }
        }
        Answer answer = attacking ? Answer.NO : Answer.YES;
        for (int index = 0; index < moves.size(); index++) {
            int cell = moves.get(index);
            if (attacking && attack == Attack.CHECKS && !isPromisingCheck(cell)) {
                continue;
            }
            budget.spend(moveCost);
            position.play(cell);
            Answer reply = wins(attacker, attacking ? depth - 1 : depth);
            position.undo(cell);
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

    /** A check that prepares nothing in a second direction seldom leads to another. */
    private boolean isPromisingCheck(int cell) {
        long prospects = position.prospects(position.turn(), cell);
        int directions = 0;
        for (int direction = 0; direction < Windows.DIRECTIONS; direction++) {
            int line = Prospects.line(prospects, direction);
            directions += Prospects.windowsMissing(line, 2) + Prospects.windowsMissing(line, 3) > 0 ? 1 : 0;
        }
        return Prospects.allWindowsMissing(prospects, 2) > 0
                && (directions > 1 || threats.hasWinningCell(position.turn() ^ 1));
    }

    private void addThreateningMoves(MoveList moves) {
        budget.spend(3 * position.size());
        for (int cell = 0; cell < position.size(); cell++) {
            long prospects = position.prospects(position.turn(), cell);
            if (position.isFree(cell)
                    && (Prospects.allWindowsMissing(prospects, 2) > 0
                            || Prospects.allWindowsMissing(prospects, 3) > 1)) {
                moves.add(cell, Prospects.weight(prospects));
            }
        }
    }

    private void addUndominatedMoves(MoveList moves) {
        for (int cell = 0; cell < position.size(); cell++) {
            if (position.isFree(cell) && (position.exact() || (position.weight(cell) > 0 && !isDominated(cell)))) {
                moves.add(cell, position.weight(cell));
            }
        }
        budget.spend(position.size() + 10 * position.freeCount() + moves.size() * moves.size() / 8);
    }

    /** Whether a heavier free cell lies in all the open windows of this one. Of equals, the last one stays. */
    private boolean isDominated(int cell) {
        int direction = -1;
        int stride = 0;
        int from = 0;
        int to = position.size();
        for (int crossing : position.windows().crossings(cell)) {
            int window = Windows.window(crossing);
            if (position.isOpenToEither(window)) {
                if (direction >= 0 && direction != Windows.direction(window)) {
                    return false;
                }
                direction = Windows.direction(window);
                stride = position.windows().stride(window);
                from = Math.max(from, position.firstFreeCell(window));
                to = Math.min(to, position.lastFreeCell(window));
            }
        }
        for (int other = from; other <= to; other += stride) {
            int lead = position.weight(other) - position.weight(cell);
            if (position.isFree(other) && (lead > 0 || (lead == 0 && other > cell))) {
                return true;
            }
        }
        return false;
    }
}
