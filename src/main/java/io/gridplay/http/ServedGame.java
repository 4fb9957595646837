package io.gridplay.http;

import io.gridplay.engine.Cell;
import io.gridplay.http.json.GameJson;
import io.gridplay.http.json.Snapshot;
import io.gridplay.http.json.Viewer;
import io.gridplay.play.Game;
import io.gridplay.play.GameKind;
import org.jspecify.annotations.Nullable;

/** The bean of one kind of game. Its views are the only way that a game leaves the service: states are never serialised. */
public interface ServedGame<S, F> extends GameKind<S, F> {
    Snapshot snapshot(Game<S> game, Viewer viewer);

    /** For lists, without the board. */
    GameJson summary(Game<S> game, Viewer viewer);

    /** The snapshot's board as a PNG. {@code latestCell} is that of the latest action in the history that has one. */
    byte[] picture(Game<S> game, Viewer viewer, @Nullable Cell latestCell);
}
