package io.gridplay.minesweeper.challenge;

import static java.util.Objects.requireNonNull;

import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Status;
import io.gridplay.play.Game;

/**
 * How far an attempt had come at one version. It is stored as JSON with the attempt's result, so these names never change.
 *
 * @param opened the safe cells that are open
 * @param automated whether it was won too fast for a person
 */
public record Progress(int version, int opened, int safeCells, boolean automated) {
    public static Progress of(Game<State> game) {
        State state = game.state();
        return new Progress(
                game.envelope().version(),
                state.safeCellsOpen(),
                state.settings().safeCells(),
                state.status() == Status.WON
                        && requireNonNull(state.stats())
                                .isTooFastForPeople(game.envelope().elapsedMs()));
    }
}
