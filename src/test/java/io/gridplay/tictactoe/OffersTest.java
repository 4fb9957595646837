package io.gridplay.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Draws, undos, aborts and the choice of sides. */
@QuarkusTest
class OffersTest {
    private Pair pair;
    private Game x;
    private Game o;

    @BeforeEach
    void seatTwoPlayers() {
        pair = Pair.invited("");
        x = pair.x();
        o = pair.o();
    }

    @Test
    void aDrawTakesTheConsentOfBoth() {
        draw(o, "accept").refused(409, "no-offer");
        draw(o, "decline").sameAs(o.read().has("{'version': 1}"));
        Reply offered = draw(x, "offer").has("{'drawOfferedBy': 'X', 'version': 2}");
        draw(x, "offer").sameAs(offered);
        draw(x, "accept").refused(409, "no-offer");

        draw(o, "accept").has("{'status': 'draw', 'endReason': 'agreed', 'winner': null, 'drawOfferedBy': null}");

        assertThat(x.history()).endsWith("offer-draw X", "accept-draw O");
        draw(o, "accept").refused(409, "game-over");
    }

    @Test
    void offeringAgainstAnOfferOfADrawAcceptsIt() {
        draw(x, "offer");
        draw(o, "offer").has("{'endReason': 'agreed'}");
    }

    @Test
    void onlyTheOtherSidesMoveDeclinesADraw() {
        draw(x, "offer");
        x.play("move", 0, 0).has("{'drawOfferedBy': 'X'}");
        o.play("move", 1, 1).has("{'drawOfferedBy': null}");
    }

    @Test
    void aSideOffersOneDrawBetweenItsMoves() {
        draw(o, "offer");
        draw(o, "decline").has("{'drawOfferedBy': null}");
        x.play("move", 0, 0);
        draw(o, "offer").refused(409, "already-offered");

        o.play("move", 1, 1);

        draw(o, "offer").has("{'drawOfferedBy': 'O'}");
    }

    @Test
    void aDrawNeedsAKnownActionAndARemoteOpponent() {
        x.post("draw").send().blames("action");
        draw(x, "maybe").blames("action");
        draw(Game.ticTacToe("{'opponent': 'computer'}"), "offer").refused(409, "not-remote");
        x.post("draw").json("{'action': 'offer'}").key("k").send().expect(200);
        x.post("draw").json("{'action': 'decline'}").key("k").send().refused(422, "key-reused");
    }

    @Test
    void offeringAnUndoNeverAcceptsOne() {
        pair.open();
        undo(x, "accept").refused(409, "no-offer");
        undo(o, "offer").has("{'undoOfferedBy': 'O'}");

        undo(x, "offer").has("{'undoOfferedBy': 'O', 'moves': 2}");

        undo(x, "accept").has("{'undoOfferedBy': null, 'moves': 1}");
    }

    @Test
    void aDeclinedUndoIsNotOfferedAgainUntilTheBoardChanges() {
        pair.open();
        undo(o, "offer");
        undo(x, "decline").has("{'undoOfferedBy': null, 'moves': 2}");
        undo(o, "offer").refused(409, "already-offered");

        x.play("move", 2, 2);

        undo(o, "offer").has("{'undoOfferedBy': 'O'}");
    }

    @Test
    void aGameIsAbortedOnlyUntilBothHaveEverMoved() {
        x.play("move", 0, 0);
        o.play("abort").has("{'status': 'draw', 'endReason': 'aborted', 'winner': null}");

        Pair begun = Pair.invited("");
        begun.open();
        begun.o().play("undo");
        begun.x().play("undo").has("{'moves': 1}");
        begun.o().post("abort").send().refused(409, "cannot-abort");
        Game.ticTacToe("{}").post("abort").send().refused(409, "cannot-abort");
    }

    @Test
    void anAbortedInvitationSeatsNobody() {
        Game host = Game.ticTacToe("{'opponent': 'remote'}");
        String invite = host.read().string("invite");

        host.play("abort").has("{'endReason': 'aborted', 'invite': null}");

        host.as(Game.newPlayer()).join(invite).send().expect(409);
        host.delete().send().expect(204);
    }

    @Test
    void aRematchSwapsSidesOnRequest() {
        pair.open();
        Game swapped = Game.of(x.post("restart").json("{'swap': true}").send(), x.token());

        swapped.read().has("{'you': 'O', 'settings/playAs': 'O', 'turn': 'X'}");
        swapped.as(o.token()).play("move", 0, 0).has("{'you': 'X'}");
        Game.ticTacToe("{'opponent': 'computer', 'level': 'easy'}")
                .post("restart")
                .json("{'swap': true}")
                .send()
                .expect(201)
                .has("{'you': 'O', 'moves': 1}");
    }

    @Test
    void aRandomSideIsDrawnOnceForAKey() {
        Stream<String> sides = Stream.generate(() -> {
            Request create = Game.creation(Game.TICTACTOE, "{'opponent': 'computer', 'playAs': 'random'}")
                    .as(x.token())
                    .keyed();
            Reply game = create.sendVerbatim().expect(201).sameAs(create.sendVerbatim());
            String side = game.string("settings/playAs");
            game.has("{'you': '%s', 'turn': '%s'}".formatted(side, side));
            return side;
        });

        assertThat(sides.limit(40).distinct().limit(2)).containsExactlyInAnyOrder("X", "O");
    }

    @Test
    void underExactALongerRunDoesNotWin() {
        Game game = Game.ticTacToe("{'rows': 5, 'cols': 7, 'winLength': 3, 'exact': true}");
        int[][] moves = {{0, 0}, {4, 0}, {0, 1}, {4, 1}, {0, 3}, {2, 6}};
        Stream.of(moves).forEach(cell -> game.play("move", cell[0], cell[1]));

        game.play("move", 0, 2).has("{'status': 'playing', 'line': null, 'settings/exact': true}");

        game.play("move", 4, 2).has("{'winner': 'O', 'endReason': 'line'}");
        game.restart().read().has("{'settings/exact': true}");
    }

    private static Reply draw(Game player, String action) {
        return player.post("draw").json("{'action': '" + action + "'}").send();
    }

    private static Reply undo(Game player, String action) {
        return player.post("undo").json("{'action': '" + action + "'}").send();
    }
}
