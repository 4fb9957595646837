package io.gridplay.http;

import io.gridplay.http.json.GameJson;
import io.gridplay.http.json.Snapshot;
import io.gridplay.http.json.Viewer;
import io.gridplay.play.Game;
import io.gridplay.play.GameKind;

/** The bean of one kind of game. Its views are the only way that a game leaves the service: states are never serialised. */
public interface ServedGame<S, F> extends GameKind<S, F> {
    Snapshot snapshot(Game<S> game, Viewer viewer);

    /** For lists, without the board. */
    GameJson summary(Game<S> game, Viewer viewer);
}
