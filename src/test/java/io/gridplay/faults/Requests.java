package io.gridplay.faults;

import io.gridplay.testing.Game;
import io.gridplay.testing.Request;

/** The requests that most fault tests are made of. */
final class Requests {
    static final int SIDE = 16;
    static final int MIDDLE = SIDE * SIDE / 2 + SIDE / 2;

    private Requests() {}

    static Request newPlayer() {
        return Request.post("/v1/players");
    }

    /** So dense that revealing the middle, which is safe, opens nothing else. */
    static Request newBoard() {
        return Game.creation(Game.MINESWEEPER, "{'rows': 16, 'cols': 16, 'mines': 250}");
    }

    /** Its states and snapshots soon fill the buffers of a socket. */
    static Request largeBoard() {
        return Game.creation(Game.MINESWEEPER, "{'rows': 256, 'cols': 256, 'mines': 20000}");
    }

    static Request revealMiddle(Game game) {
        return game.post("reveal", MIDDLE / SIDE, MIDDLE % SIDE);
    }

    /** A toggle, so that applying it twice would show. */
    static Request flag(Game game, int cell) {
        return game.post("flag", cell / SIDE, cell % SIDE);
    }
}
