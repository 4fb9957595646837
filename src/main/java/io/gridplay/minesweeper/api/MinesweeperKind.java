package io.gridplay.minesweeper.api;

import io.gridplay.engine.Cell;
import io.gridplay.engine.Rules;
import io.gridplay.http.ServedGame;
import io.gridplay.http.json.GameJson;
import io.gridplay.http.json.Snapshot;
import io.gridplay.http.json.Viewer;
import io.gridplay.http.picture.BoardPainter;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.minesweeper.ResultDetails;
import io.gridplay.minesweeper.challenge.Progress;
import io.gridplay.minesweeper.challenge.Seals;
import io.gridplay.minesweeper.halloffame.HallOfFame;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Actor;
import io.gridplay.play.Game;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

@Singleton
class MinesweeperKind implements ServedGame<State, Fact> {
    static final String TAG = "Minesweeper";

    private final BoardPainter painter = new BoardPainter(new MinesweeperTiles());
    private final Seals seals;
    private final HallOfFame hall;

    MinesweeperKind(Seals seals, HallOfFame hall) {
        this.seals = seals;
        this.hall = hall;
    }

    @Override
    public Rules<State, Fact> rules() {
        return Minesweeper.RULES;
    }

    @Override
    public CompletableFuture<?> guard(Game<State> game, Actor actor, Access access) {
        return access == Access.READ ? seals.checkMayRead(game, actor) : seals.checkUnsealed(game, actor);
    }

    @Override
    public void deletingHere(Game<State> game) {
        hall.deletingHere(game);
    }

    @Override
    public Object resultDetails(Game<State> game) {
        return game.state().attempt() == null ? ResultDetails.of(game.state()) : Progress.of(game);
    }

    @Override
    public Snapshot snapshot(Game<State> game, Viewer viewer) {
        return new MinesweeperGame(game, viewer);
    }

    @Override
    public GameJson summary(Game<State> game, Viewer viewer) {
        return new MinesweeperSummary(game, viewer);
    }

    @Override
    public byte[] picture(Game<State> game, Viewer viewer, @Nullable Cell latestCell) {
        return painter.draw(snapshot(game, viewer).board(), latestCell);
    }
}
