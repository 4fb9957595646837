package io.gridplay.tictactoe.api;

import io.gridplay.engine.Cell;
import io.gridplay.engine.Rules;
import io.gridplay.http.ServedGame;
import io.gridplay.http.json.GameJson;
import io.gridplay.http.json.Snapshot;
import io.gridplay.http.json.Viewer;
import io.gridplay.http.picture.BoardPainter;
import io.gridplay.play.Game;
import io.gridplay.tictactoe.ResultDetails;
import io.gridplay.tictactoe.TicTacToe;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.State;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

@Singleton
class TicTacToeKind implements ServedGame<State, Fact> {
    private final BoardPainter painter = new BoardPainter(new TicTacToeTiles());

    static final String TAG = "TicTacToe";

    @Override
    public Rules<State, Fact> rules() {
        return TicTacToe.RULES;
    }

    @Override
    public Object resultDetails(Game<State> game) {
        return ResultDetails.of(game.state().settings());
    }

    @Override
    public Snapshot snapshot(Game<State> game, Viewer viewer) {
        return new TicTacToeGame(game, viewer);
    }

    @Override
    public GameJson summary(Game<State> game, Viewer viewer) {
        return new TicTacToeSummary(game, viewer);
    }

    /** The snapshot knows the last move better than the history does, whose latest cell may be that of an undo. */
    @Override
    public byte[] picture(Game<State> game, Viewer viewer, @Nullable Cell latestCell) {
        TicTacToeGame shown = new TicTacToeGame(game, viewer);
        return painter.draw(TicTacToeTiles.symbolsOf(shown), shown.lastMove == null ? null : shown.lastMove.toCell(""));
    }
}
