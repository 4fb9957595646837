package io.gridplay.minesweeper.api;

import io.gridplay.engine.Rules;
import io.gridplay.http.ServedGame;
import io.gridplay.http.json.GameJson;
import io.gridplay.http.json.Snapshot;
import io.gridplay.http.json.Viewer;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Game;
import jakarta.inject.Singleton;

@Singleton
class MinesweeperKind implements ServedGame<State, Fact> {
    static final String TAG = "Minesweeper";

    @Override
    public Rules<State, Fact> rules() {
        return Minesweeper.RULES;
    }

    @Override
    public Snapshot snapshot(Game<State> game, Viewer viewer) {
        return new MinesweeperGame(game, viewer);
    }

    @Override
    public GameJson summary(Game<State> game, Viewer viewer) {
        return new MinesweeperSummary(game, viewer);
    }
}
