package io.gridplay.tictactoe.opponent;

import static io.gridplay.tictactoe.opponent.Position.NONE;

/** Hands {@link Search} the moves of one position, the likeliest first, and lists them only if the first is not enough. */
final class MovePicker {
    private final Position position;
    private final Threats threats;
    private final Policy policy;
    private final History history;
    private final CheckSearch checks;
    private final Budget budget;
    private final MoveList moves;
    private final Cells forced = new Cells();

    /** The only moves to consider, the preferred first; empty for all free cells. */
    private int[] allowed = {};

    private int first;
    private boolean withoutFirst;
    private boolean firstIsDue;
    private boolean listed;
    private boolean narrowed;
    private int topPriority;

    MovePicker(Workspace workspace, History history, CheckSearch checks, Budget budget) {
        this.position = workspace.position;
        this.threats = workspace.threats;
        this.policy = workspace.policy;
        this.history = history;
        this.checks = checks;
        this.budget = budget;
        moves = new MoveList(position.size());
    }

    void allowOnly(int[] cells) {
        allowed = cells;
    }

    /** Starts with a move that did well here before, if there is one, or leaves that move out. */
    MovePicker start(int first, boolean withoutFirst) {
        this.first = first;
        this.withoutFirst = withoutFirst;
        firstIsDue = first != NONE && !withoutFirst;
        listed = false;
        narrowed = false;
        topPriority = Integer.MIN_VALUE;
        return this;
    }

    int first() {
        return first;
    }

    boolean leavesOneOut() {
        return withoutFirst;
    }

    /**
     * {@code NONE} once every move has been given, apart from those that are sure to lose.
     *
     * @param inTrouble whether moves were tried and all lost, which suggests a threat that few moves answer
     */
    int next(boolean inTrouble) {
        if (firstIsDue) {
            firstIsDue = false;
            return first;
        }
        if (!listed) {
            list();
        }
        if (!narrowed && (inTrouble || position.count(position.turn() ^ 1, Pattern.FOUR_THREE) > 0)) {
            narrowed = true;
            if (checks.isThreatened()) {
                moves.retain(checks.defences());
            }
        }
        int cell = moves.next();
        topPriority = Math.max(topPriority, moves.lastPriority());
        return cell == first && cell != NONE ? moves.next() : cell;
    }

    /** How much less likely the last move is than the likeliest, in log-odds. */
    float doubt() {
        return listed ? (float) (topPriority - moves.lastPriority()) / Weights.UNIT : 0;
    }

    private void list() {
        listed = true;
        moves.clear();
        policy.update();
        int[] merits = history.merits();
        narrowed = threats.addForcedMoves(forced.clear());
        if (narrowed) {
            budget.spend(position.size());
            for (int index = 0; index < forced.size(); index++) {
                moves.put(forced.get(index), policy.of(forced.get(index)) + merits[forced.get(index)]);
            }
            return;
        }
        budget.spend(4 * position.size());
        for (int index = 0; index < allowed.length; index++) {
            moves.put(allowed[index], policy.of(allowed[index]) + merits[allowed[index]] - index);
        }
        if (allowed.length == 0) {
            listFreeCells(merits);
        }
    }

    private void listFreeCells(int[] merits) {
        for (int cell = 0; cell < merits.length; cell++) {
            if (position.isFree(cell)) {
                moves.put(cell, policy.of(cell) + merits[cell]);
            }
        }
        int counter = history.counterMove();
        if (counter != NONE && position.isFree(counter)) {
            moves.put(counter, policy.of(counter) + merits[counter] + History.COUNTER_MOVE_MERIT);
        }
    }
}
