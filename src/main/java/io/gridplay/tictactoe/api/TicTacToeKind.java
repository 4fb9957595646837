package io.gridplay.tictactoe.api;

import io.gridplay.engine.Rules;
import io.gridplay.http.ServedGame;
import io.gridplay.http.json.GameJson;
import io.gridplay.http.json.Snapshot;
import io.gridplay.http.json.Viewer;
import io.gridplay.play.Game;
import io.gridplay.tictactoe.TicTacToe;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.State;
import jakarta.inject.Singleton;

@Singleton
class TicTacToeKind implements ServedGame<State, Fact> {

    @Override
    public Rules<State, Fact> rules() {
        return TicTacToe.RULES;
    }

    @Override
    public Snapshot snapshot(Game<State> game, Viewer viewer) {
        return new TicTacToeGame(game, viewer);
    }

    @Override
    public GameJson summary(Game<State> game, Viewer viewer) {
        return new TicTacToeSummary(game, viewer);
    }
}
