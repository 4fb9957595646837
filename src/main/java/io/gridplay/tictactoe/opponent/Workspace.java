package io.gridplay.tictactoe.opponent;

import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import java.util.ArrayList;
import java.util.List;

/** The memory of one call, which its searches share. */
final class Workspace {
    final Position position;
    final Threats threats;
    final Policy policy;
    final Table table;

    private final List<MoveList> lists = new ArrayList<>();

    Workspace(Board board, Side toMove, int maxTableBits) {
        position = new Position(board, toMove);
        threats = new Threats(position);
        policy = new Policy(position);
        table = new Table(position.freeCount(), maxTableBits);
    }

    /** The current ply's list, emptied. */
    MoveList moveList() {
        while (lists.size() <= position.ply()) {
            lists.add(new MoveList(position.size()));
        }
        return lists.get(position.ply()).clear();
    }
}
