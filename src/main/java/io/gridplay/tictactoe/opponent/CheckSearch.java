package io.gridplay.tictactoe.opponent;

import static io.gridplay.tictactoe.opponent.Position.NONE;

/**
 * Looks for a win by checks alone, gomoku's "victory by continuous fours". Every reply is forced, so a win is a proof.
 *
 * <p>A quick search tries only checks that build on the one before and prepare another. A thorough one tries them all.
 */
final class CheckSearch {
    /** The most checks in a row that a quick search tries, unless told otherwise. */
    static final int QUICK_LENGTH = 12;

    /** It keeps this search's entries in the table apart from those of others. */
    private static final long SALT = 0x9E3779B97F4A7C15L;

    private static final int ANY_LENGTH = 1000;

    private final Position position;
    private final Threats threats;
    private final Table table;
    private final Budget budget;
    private final int quickLength;
    private final int moveCost;

    /** The checks still to try, of all plies. */
    private final Cells pending = new Cells();

    private final Cells scratch = new Cells();
    private final Cells defences = new Cells();
    private boolean thorough;
    private boolean listingDefences;
    private boolean cutShort;
    private int firstPly;

    CheckSearch(Workspace workspace, Budget budget) {
        this(workspace, QUICK_LENGTH, budget);
    }

    CheckSearch(Workspace workspace, int quickLength, Budget budget) {
        this.quickLength = quickLength;
        this.position = workspace.position;
        this.threats = workspace.threats;
        this.table = workspace.table;
        this.budget = budget;
        this.moveCost = position.moveCost();
    }

    /** Whether a quick search finds a win for the side to move, which has no winning cell. */
    boolean winsQuickly() {
        return start(quickLength, false, false) != NONE;
    }

    /** The first move of a short win, by a thorough search; or {@code NONE}. */
    int winningMove() {
        cutShort = true;
        int move = NONE;
        for (int checks = 1; move == NONE && cutShort && !budget.spent(); checks += 1 + checks / 3) {
            cutShort = false;
            move = start(checks, true, false);
        }
        return move;
    }

    /**
     * Whether the other side would win by checks if the side to move passed. If so, only the {@link #defences} can stop
     * that. Neither side has a winning cell.
     */
    boolean isThreatened() {
        position.pass();
        defences.clear();
        boolean threatened = start(quickLength, false, true) != NONE;
        position.pass();
        if (threatened) {
            threats.addChecks(position.turn(), defences);
        }
        return threatened;
    }

    /**
     * The cells of the winning sequence, and those where the defender would have a check at some time during it. A mark
     * anywhere else changes nothing in it. The list may repeat cells.
     */
    Cells defences() {
        return defences;
    }

    private int start(int checks, boolean thorough, boolean listingDefences) {
        this.thorough = thorough;
        this.listingDefences = listingDefences;
        firstPly = position.ply();
        return search(checks);
    }

    private int search(int checks) {
        int mover = position.turn();
        if (position.count(mover, Pattern.CHECK) == 0 || threats.hasTwoWinningCells(mover ^ 1)) {
            return NONE;
        }
        if (threats.hasWinningCell(mover ^ 1)) {
            int block = threats.winningCell(mover ^ 1);
            return Pattern.fours(position.pattern(mover, block)) != 0 && winsWith(block, checks) ? block : NONE;
        }
        if (threats.hasFork(mover)) {
            int fork = threats.fork(mover, 0);
            return winsWith(fork, checks) ? fork : NONE;
        }
        return thorough ? recallOrTryChecks(checks) : tryChecks(checks);
    }

    /** An entry is a number of checks that was not enough. */
    private int recallOrTryChecks(int checks) {
        long key = position.key() ^ SALT;
        int tried = table.get(key);
        if (tried >= checks) {
            cutShort |= tried != ANY_LENGTH;
            return NONE;
        }
        boolean cutBefore = cutShort;
        cutShort = false;
        int move = tryChecks(checks);
        if (move == NONE && !budget.spent()) {
            table.put(key, cutShort ? checks : ANY_LENGTH);
        }
        cutShort |= cutBefore;
        return move;
    }

    private int tryChecks(int checks) {
        int from = pending.size();
        addCandidates();
        int move = NONE;
        for (int index = from; index < pending.size() && move == NONE && !budget.spent(); index++) {
            move = winsWith(pending.get(index), checks) ? pending.get(index) : NONE;
        }
        pending.truncate(from);
        return move;
    }

    /** Those that make the next check possible come first. */
    private void addCandidates() {
        int mover = position.turn();
        boolean first = position.ply() == firstPly;
        if (thorough || first) {
            budget.spend(position.size() / 2);
            threats.addChecks(mover, scratch.clear());
        } else {
            position.addNeighbours(position.lastMove(1), scratch.clear());
        }
        for (int index = 0; index < scratch.size(); index++) {
            if (Pattern.preparesCheck(position.pattern(mover, scratch.get(index)))) {
                pending.add(scratch.get(index));
            }
        }
        for (int index = 0; thorough && index < scratch.size(); index++) {
            if (Pattern.isIdleCheck(position.pattern(mover, scratch.get(index)))) {
                pending.add(scratch.get(index));
            }
        }
    }

    private boolean winsWith(int check, int checks) {
        int mover = position.turn();
        boolean wins = Pattern.forks(position.pattern(mover, check));
        if (!wins && checks <= 1) {
            cutShort = true;
            return false;
        }
        int listed = defences.size();
        threats.addPartners(mover, check, defences);
        defences.add(check);
        if (!wins) {
            budget.spend(2 * moveCost);
            position.play(check);
            position.play(defences.get(listed));
            wins = search(checks - 1) != NONE;
            if (wins && listingDefences) {
                threats.addChecks(mover ^ 1, defences);
            }
            position.undo();
            position.undo();
        }
        if (!wins || !listingDefences) {
            defences.truncate(listed);
        }
        return wins;
    }
}
