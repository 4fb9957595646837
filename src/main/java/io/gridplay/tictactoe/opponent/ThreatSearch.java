package io.gridplay.tictactoe.opponent;

import static io.gridplay.tictactoe.opponent.Position.NONE;

import java.util.ArrayList;
import java.util.List;

/**
 * Looks for a win in which every move is a check or threatens to win by checks, gomoku's "victory by continuous
 * threats". The defender gets every answer that could matter, so a win is a proof.
 *
 * <p>Depth-first proof-number search, which follows narrow lines much deeper than {@link Search}. Each position has two
 * costs: roughly how many more positions it takes to show that the side to move gets its way, and that it does not. The
 * search always works on the cheapest move.
 */
final class ThreatSearch {
    /** It keeps this search's entries in the table apart from those of others. */
    private static final long SALT = 0xBF58476D1CE4E5B9L;

    private static final int NEVER = 0xFFFF;
    private static final int SUCCESS = costs(0, NEVER);
    private static final int FAILURE = costs(NEVER, 0);
    private static final int UNSEEN = costs(1, 1);

    /** What a move costs extra for each unit of log-odds by which {@link Policy} finds it less likely than the best. */
    private static final int HANDICAP = 3;

    /** A move keeps the search until it costs this many times as much as the next, which saves going to and fro. */
    private static final double PATIENCE = 1.3;

    private static final class Move {
        final int cell;
        final int handicap;

        /** Of the position after the move, and so for the other side. */
        int costs;

        Move(int cell, int handicap, int costs) {
            this.cell = cell;
            this.handicap = handicap;
            this.costs = costs;
        }
    }

    private final Workspace workspace;
    private final Position position;
    private final Threats threats;
    private final Budget budget;
    private final CheckSearch checks;
    private final Policy policy;
    private final int attacker;
    private final Cells found = new Cells();

    /** The last move that was found to succeed, which in the end is the root's. */
    private int successfulMove = NONE;

    ThreatSearch(Workspace workspace, Budget budget) {
        this.workspace = workspace;
        this.position = workspace.position;
        this.threats = workspace.threats;
        this.budget = budget;
        checks = new CheckSearch(workspace, budget);
        policy = workspace.policy;
        attacker = position.turn();
    }

    private static int costs(int toSucceed, int toFail) {
        return toSucceed << Character.SIZE | toFail;
    }

    private static int toSucceed(int costs) {
        return costs >>> Character.SIZE;
    }

    private static int toFail(int costs) {
        return costs & NEVER;
    }

    /** The first move of a win for the side to move, which has no winning cell; or {@code NONE}. */
    int winningMove() {
        return searchMoves(NEVER, NEVER) == SUCCESS ? successfulMove : NONE;
    }

    /** Works on the position until one of its costs reaches its limit. */
    private int search(int succeedLimit, int failLimit, boolean unseen) {
        int mover = position.turn();
        if (threats.hasWinningCell(mover)) {
            return SUCCESS;
        }
        if (!threats.hasWinningCell(mover ^ 1) && unseen && checks.winsQuickly()) {
            return SUCCESS;
        }
        return searchMoves(succeedLimit, failLimit);
    }

    private int searchMoves(int succeedLimit, int failLimit) {
        if (!findMoves()) {
            return SUCCESS;
        }
        List<Move> moves = rankMoves();
        while (true) {
            int best = 0;
            int cheapest = NEVER;
            int second = NEVER;
            int toFail = 0;
            for (int index = 0; index < moves.size(); index++) {
                Move move = moves.get(index);
                if (move.costs == FAILURE) {
                    successfulMove = move.cell;
                    return SUCCESS;
                }
                int cost = move.costs == SUCCESS ? NEVER : Math.min(NEVER - 1, toFail(move.costs) + move.handicap);
                second = Math.min(second, Math.max(cheapest, cost));
                best = cost < cheapest ? index : best;
                cheapest = Math.min(cheapest, cost);
                toFail = Math.min(NEVER - 1, toFail + toSucceed(move.costs));
            }
            if (cheapest >= succeedLimit || toFail >= failLimit || budget.spent()) {
                return costs(cheapest, toFail);
            }
            Move move = moves.get(best);
            budget.spend(position.moveCost() + 4 * moves.size());
            position.play(move.cell);
            move.costs = search(
                    Math.min(NEVER, failLimit - toFail + toSucceed(move.costs)),
                    Math.min(succeedLimit, (int) (PATIENCE * second) + 2) - move.handicap,
                    move.costs == UNSEEN);
            if (!budget.spent()) {
                workspace.table.put(position.key() ^ SALT, move.costs);
            }
            position.undo();
        }
    }

    private List<Move> rankMoves() {
        MoveList ranked = workspace.moveList();
        policy.update();
        for (int index = 0; index < found.size(); index++) {
            ranked.put(found.get(index), policy.of(found.get(index)));
        }
        List<Move> moves = new ArrayList<>(found.size());
        int top = Integer.MIN_VALUE;
        for (int cell = ranked.next(); cell != NONE; cell = ranked.next()) {
            top = Math.max(top, ranked.lastPriority());
            int entry = workspace.table.get(position.keyAfter(cell) ^ SALT);
            int handicap = HANDICAP * (top - ranked.lastPriority()) / Weights.UNIT;
            moves.add(new Move(cell, handicap, entry == Table.ABSENT ? UNSEEN : entry));
        }
        budget.spend(position.size() + (20 + position.size() / 6) * moves.size());
        return moves;
    }

    /** Lists the moves worth trying. False if the defender is to move and is not threatened. */
    private boolean findMoves() {
        if (threats.addForcedMoves(found.clear())) {
            return true;
        }
        if (position.turn() == attacker) {
            for (int cell = 0; cell < position.size(); cell++) {
                if (Pattern.threes(position.pattern(attacker, cell)) != 0) {
                    found.add(cell);
                }
            }
            return true;
        }
        if (!checks.isThreatened()) {
            return false;
        }
        for (int index = 0; index < checks.defences().size(); index++) {
            found.add(checks.defences().get(index));
        }
        return true;
    }
}
