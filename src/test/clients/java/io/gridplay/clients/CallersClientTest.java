package io.gridplay.clients;

import static io.gridplay.clients.Service.assertRefused;
import static io.gridplay.clients.Service.cell;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.openapitools.client.ApiClient;
import org.openapitools.client.api.MinesweeperApi;
import org.openapitools.client.api.OperatorApi;
import org.openapitools.client.api.PlayersApi;
import org.openapitools.client.api.TicTacToeApi;
import org.openapitools.client.auth.ApiKeyAuth;
import org.openapitools.client.model.EndedGame;
import org.openapitools.client.model.ManagedPlayerEdit;
import org.openapitools.client.model.NewTicTacToeGame;
import org.openapitools.client.model.NewTicTacToeGame.OpponentEnum;
import org.openapitools.client.model.OwnPlayerEdit;
import org.openapitools.client.model.PublicPlayer;
import org.openapitools.client.model.TicTacToeTally;
import org.openapitools.client.model.TokenInfo;
import org.openapitools.client.model.TokenRequest;

class CallersClientTest {
    @Test
    void namesItselfRotatesItsTokenAndLeaves() throws Exception {
        ApiClient client = Service.newPlayer();
        var players = new PlayersApi(client);
        UUID id =
                players.editOwnPlayer(new OwnPlayerEdit().name("Ada").bot(true)).getId();
        assertThat(players.getOwnPlayer().getExternalId()).isNull();
        assertThat(players.getPlayers(List.of(id.toString(), UUID.randomUUID().toString()))
                        .getItems())
                .map(PublicPlayer::getName)
                .containsExactly("Ada");

        var brief = players.createToken(new TokenRequest().expiresInSeconds(60));
        assertThat(brief.getExpiresAt()).isNotNull();
        players.revokeToken(brief.getId());
        client.setBearerToken(players.createToken(null).getToken());
        players.revokeOtherTokens();
        assertThat(players.listTokens().getItems()).map(TokenInfo::getCurrent).containsExactly(true);

        players.deleteOwnPlayer();
        assertRefused(401, "unauthorized", players::getOwnPlayer);
    }

    @Test
    void playsForABackendsUserWhomTheOperatorFollowsAndRemoves() throws Exception {
        String externalId = "chat:+" + UUID.randomUUID();
        ApiClient user = Service.withKey("GRIDPLAY_SERVICE_KEYS");
        ((ApiKeyAuth) user.getAuthentication("user")).setApiKey(externalId);
        ((ApiKeyAuth) user.getAuthentication("group")).setApiKey("general");
        var games = new TicTacToeApi(user);
        var operator = new OperatorApi(Service.withKey("GRIDPLAY_OPERATOR_KEYS"));
        String cursor = operator.getResults("latest", null, null).getNextCursor();

        UUID id = games.createTicTacToeGame(null, new NewTicTacToeGame().opponent(OpponentEnum.COMPUTER))
                .getId();
        games.playTicTacToeMove(id, cell(1, 1), null, null);
        games.resignTicTacToeGame(id, null, null);

        Optional<EndedGame> ended = Optional.empty();
        for (int tries = 0; ended.isEmpty() && tries < 30; tries++) {
            var batch = operator.getResults(cursor, null, 2);
            ended = batch.getItems().stream()
                    .filter(game -> game.getGameId().equals(id))
                    .findFirst();
            cursor = batch.getNextCursor();
        }
        assertThat(ended).map(EndedGame::getGroup).contains("general");
        assertThat(games.getTicTacToeStats(null).getItems())
                .map(TicTacToeTally::getLost)
                .containsExactly(1L);
        assertThat(new MinesweeperApi(user).getMinesweeperStats(null).getItems())
                .isEmpty();

        UUID player = operator.listManagedPlayers(externalId, null, null)
                .getItems()
                .get(0)
                .getId();
        operator.editManagedPlayer(player, new ManagedPlayerEdit().banned(true));
        assertThat(operator.getManagedPlayer(player).getBanned()).isTrue();
        assertRefused(403, "banned", () -> games.createTicTacToeGame(null, null));
        operator.deleteManagedPlayer(player);
    }
}
