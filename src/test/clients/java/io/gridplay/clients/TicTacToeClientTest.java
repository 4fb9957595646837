package io.gridplay.clients;

import static io.gridplay.clients.Service.assertRefused;
import static io.gridplay.clients.Service.cell;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openapitools.client.api.TicTacToeApi;
import org.openapitools.client.model.Action;
import org.openapitools.client.model.Invite;
import org.openapitools.client.model.NewTicTacToeClock;
import org.openapitools.client.model.NewTicTacToeGame;
import org.openapitools.client.model.NewTicTacToeGame.OpponentEnum;
import org.openapitools.client.model.NewTicTacToeSeek;
import org.openapitools.client.model.TicTacToeDraw;
import org.openapitools.client.model.TicTacToeDraw.ActionEnum;
import org.openapitools.client.model.TicTacToeGame;
import org.openapitools.client.model.TicTacToeGame.StatusEnum;
import org.openapitools.client.model.TicTacToePosition;
import org.openapitools.client.model.TicTacToeRating;
import org.openapitools.client.model.TicTacToeSummary;

class TicTacToeClientTest {
    private TicTacToeApi api;

    @BeforeEach
    void signIn() throws Exception {
        api = new TicTacToeApi(Service.newPlayer());
    }

    @Test
    void drawsAgainstTheComputerByAnalysis() throws Exception {
        var game = api.createTicTacToeGame(null, new NewTicTacToeGame().opponent(OpponentEnum.COMPUTER));
        while (game.getStatus() == StatusEnum.PLAYING) {
            var analysis = api.analyzeTicTacToePosition(new TicTacToePosition().board(game.getBoard()));
            game = api.playTicTacToeMove(game.getId(), analysis.getBest(), null, null);
        }
        assertThat(game.getStatus()).isEqualTo(StatusEnum.DRAW);
        assertThat(api.analyzeTicTacToePosition(new TicTacToePosition().board(game.getBoard()))
                        .getBest())
                .isNull();
    }

    @Test
    void beatsARemotePlayerWhoResignsTheRematch() throws Exception {
        var guest = new TicTacToeApi(Service.newPlayer());
        var waiting = api.createTicTacToeGame(null, new NewTicTacToeGame().opponent(OpponentEnum.REMOTE));
        UUID id = waiting.getId();
        var joined = guest.joinTicTacToeGame(id, new Invite().invite(waiting.getInvite()), null, null);
        assertThat(joined.getYou()).isEqualTo(TicTacToeGame.YouEnum.O);
        assertRefused(409, "not-your-turn", () -> guest.playTicTacToeMove(id, cell(0, 0), null, null));

        for (int col = 0; col < 2; col++) {
            api.playTicTacToeMove(id, cell(0, col), null, null);
            guest.playTicTacToeMove(id, cell(1, col), null, null);
        }
        var won = api.playTicTacToeMove(id, cell(0, 2), null, null);
        assertThat(won.getWinner()).isEqualTo(TicTacToeGame.WinnerEnum.X);
        assertThat(won.getLine()).containsExactly(cell(0, 0), cell(0, 1), cell(0, 2));

        UUID rematch = api.restartTicTacToeGame(id, null, null, null).getId();
        assertThat(guest.restartTicTacToeGame(id, null, null, null).getId()).isEqualTo(rematch);
        var resigned = guest.resignTicTacToeGame(rematch, null, null);
        assertThat(resigned.getStatus()).isEqualTo(StatusEnum.WON);
        assertThat(resigned.getLine()).isNull();
    }

    @Test
    void findsAStrangerInTheLobbyAndAgreesARatedDraw() throws Exception {
        var stranger = new TicTacToeApi(Service.newPlayer());
        var seek = new NewTicTacToeSeek().rated(true).clock(new NewTicTacToeClock().secondsPerMove(600));
        var waiting = api.seekTicTacToeOpponent(null, seek);
        UUID id = waiting.getId();
        assertThat(waiting.getYou()).isNull();
        var listed = stranger.listTicTacToeSeeks(null, null, null).getItems().get(0);

        var paired = stranger.seekTicTacToeOpponent(
                null, NewTicTacToeSeek.fromJson(listed.getSettings().toJson()).rated(listed.getRated()));
        assertThat(paired.getId()).isEqualTo(id);
        assertThat(paired.getClock().getX()).isEqualTo(600_000);
        api.drawTicTacToeGame(id, new TicTacToeDraw().action(ActionEnum.OFFER), null, null);
        var drawn = stranger.drawTicTacToeGame(id, new TicTacToeDraw().action(ActionEnum.ACCEPT), null, null);
        assertThat(drawn.getEndReason()).isEqualTo("agreed");

        List<TicTacToeRating> own = List.of();
        for (int tries = 0; own.isEmpty() && tries < 300; tries++) {
            Thread.sleep(100);
            own = api.getTicTacToeRatings(null, null, null, null, 1, null, null, "me")
                    .getItems();
        }
        assertThat(own).singleElement().returns(1500.0, TicTacToeRating::getRating);
    }

    @Test
    void withdrawsASeek() throws Exception {
        UUID id = api.seekTicTacToeOpponent(null, null).getId();
        assertThat(api.abortTicTacToeGame(id, null, null).getEndReason()).isEqualTo("aborted");
    }

    @Test
    void undoesListsAndDeletes() throws Exception {
        UUID id = api.createTicTacToeGame(null, null).getId();
        api.playTicTacToeMove(id, cell(1, 1), null, null);
        assertThat(api.undoTicTacToeMove(id, null, null, null).getMoves()).isZero();
        assertThat(api.getTicTacToeGame(id, 1, null).getLastMove()).isEqualTo(cell(1, 1));
        assertThat(api.getTicTacToePicture(id, 1, null)).isNotEmpty();
        assertThat(api.getTicTacToeHistory(id, null, null).getItems())
                .flatMap(entry -> entry.getActions())
                .map(Action::getType)
                .containsExactly("create", "move", "undo");
        assertThat(api.listTicTacToeGames(List.of("playing"), null, null).getItems())
                .map(TicTacToeSummary::getId)
                .containsExactly(id);

        api.deleteTicTacToeGame(id, null);
        assertThat(api.listTicTacToeGames(null, null, null).getItems()).isEmpty();
    }

    @Test
    void postsSettingsBack() throws Exception {
        for (OpponentEnum opponent : OpponentEnum.values()) {
            var settings = api.createTicTacToeGame(
                            null, new NewTicTacToeGame().rows(4).cols(7).opponent(opponent))
                    .getSettings();
            assertThat(settings.getWinLength()).isEqualTo(4);
            var again = api.createTicTacToeGame(null, NewTicTacToeGame.fromJson(settings.toJson()));
            assertThat(again.getSettings()).isEqualTo(settings);
        }
    }
}
