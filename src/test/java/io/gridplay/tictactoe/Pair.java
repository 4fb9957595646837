package io.gridplay.tictactoe;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.util.concurrent.ThreadLocalRandom;

/** A remote game as each of its two players calls it. */
record Pair(Game x, Game o) {
    static Pair invited(String moreSettings) {
        Game x = Game.ticTacToe("{'opponent': 'remote'" + moreSettings + "}");
        return new Pair(x, x.seatGuest());
    }

    static Pair sought(String seek, String first, String second) {
        Game waiting = Game.of(seek(seek, first).send(), first);
        seek(seek, second).send().expect(200).has("{'id': '" + waiting.id() + "'}");
        return of(waiting, second);
    }

    static Pair of(Game game, String otherToken) {
        Game other = game.as(otherToken);
        return game.read().string("you").equals("X") ? new Pair(game, other) : new Pair(other, game);
    }

    static Request seek(String body, String token) {
        return Request.post("/v1/tictactoe/seeks").as(token).json(body);
    }

    /** A clock that no other test seeks, in this run or one whose seeks are still waiting. */
    static String ownClock() {
        return "'clock': {'secondsPerMove': " + ThreadLocalRandom.current().nextInt(1000, 1_200_000) + "}";
    }

    /** One move by each side, which starts the clocks. */
    Reply open() {
        x.play("move", 0, 0);
        return o.play("move", 1, 1);
    }
}
