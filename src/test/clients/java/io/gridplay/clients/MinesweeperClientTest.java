package io.gridplay.clients;

import static io.gridplay.clients.Service.assertRefused;
import static io.gridplay.clients.Service.cell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.MinesweeperApi;
import org.openapitools.client.model.Action;
import org.openapitools.client.model.Cell;
import org.openapitools.client.model.ChallengeResult;
import org.openapitools.client.model.FieldError;
import org.openapitools.client.model.Invite;
import org.openapitools.client.model.MinesweeperFlag;
import org.openapitools.client.model.MinesweeperGame;
import org.openapitools.client.model.MinesweeperGame.StatusEnum;
import org.openapitools.client.model.MinesweeperMove;
import org.openapitools.client.model.MinesweeperMoves;
import org.openapitools.client.model.MinesweeperPosition;
import org.openapitools.client.model.MinesweeperRestart;
import org.openapitools.client.model.MinesweeperSettings;
import org.openapitools.client.model.MinesweeperSummary;
import org.openapitools.client.model.NewChallenge;
import org.openapitools.client.model.NewMinesweeperGame;
import org.openapitools.client.model.NewMinesweeperGame.PresetEnum;
import org.openapitools.client.model.ScoreName;

class MinesweeperClientTest {
    private static final NewMinesweeperGame TWO_MINES = new NewMinesweeperGame().layout(List.of("*..", "...", "..*"));

    private MinesweeperApi api;

    @BeforeEach
    void signIn() throws Exception {
        api = new MinesweeperApi(Service.newPlayer());
    }

    @Test
    void winsByAnalysisAndEntersTheHallOfFame() throws Exception {
        var game = api.createMinesweeperGame(
                null, new NewMinesweeperGame().preset(PresetEnum.INTERMEDIATE).noGuess(true));
        game = api.revealMinesweeperCell(game.getId(), cell(8, 8), null, null);
        while (game.getStatus() == StatusEnum.PLAYING) {
            var position = new MinesweeperPosition()
                    .board(game.getBoard())
                    .mines(game.getSettings().getMines());
            var moves = new MinesweeperMoves();
            for (Cell safe : api.analyzeMinesweeperPosition(position).getSafeCells()) {
                moves.addMovesItem(new MinesweeperMove()
                        .type(MinesweeperMove.TypeEnum.REVEAL)
                        .row(safe.getRow())
                        .col(safe.getCol()));
            }
            game = api.playMinesweeperMoves(game.getId(), moves, null, null);
        }
        assertThat(game.getStatus()).isEqualTo(StatusEnum.WON);
        assertThat(game.getFinishedAt()).isAfterOrEqualTo(game.getStartedAt());

        assertThat(api.getMinesweeperScore(game.getId()).getName()).isNull();
        var entry = api.nameMinesweeperScore(game.getId(), new ScoreName().name("爪哇"));
        assertThat(entry.getName()).isEqualTo("爪哇");
        assertThat(entry.getBbbv()).isEqualTo(game.getStats().getBbbv());
        assertThat(api.getMinesweeperLeaderboard("intermediate", true, "all", null, null, null, entry.getBot(), "me")
                        .getItems())
                .contains(entry);

        api.withdrawMinesweeperScore(game.getId());
        assertThat(api.getMinesweeperScore(game.getId()).getName()).isNull();
    }

    @Test
    void sharesABoard() throws Exception {
        var game = api.createMinesweeperGame(null, new NewMinesweeperGame().shared(true));
        var joined = new MinesweeperApi(Service.newPlayer())
                .joinMinesweeperGame(game.getId(), new Invite().invite(game.getInvite()), null, null);
        assertThat(joined.getPlayers()).hasSize(2);
        var next = api.restartMinesweeperGame(game.getId(), null, null, new MinesweeperRestart().newInvite(true));
        assertThat(next.getInvite()).isNotEqualTo(game.getInvite());
    }

    @Test
    void runsAChallenge() throws Exception {
        var made = api.createMinesweeperChallenge(
                null,
                new NewChallenge()
                        .name("Class 7b")
                        .closesAt(OffsetDateTime.now(ZoneOffset.ofHours(2)).plusHours(1)));
        UUID id = made.getId();
        assertThat(made.getLayout()).isNull();
        assertThat(api.listMinesweeperChallenges(null, null).getItems()).containsExactly(made);

        var game = new MinesweeperApi(Service.newPlayer()).attemptMinesweeperChallenge(id, null);
        assertRefused(403, "sealed", () -> api.getMinesweeperGame(game.getId(), null, null));
        assertThat(api.getMinesweeperChallenge(id).getAttempts()).isEqualTo(1);
        assertThat(api.closeMinesweeperChallenge(id).getLayout()).hasSize(9);
        assertThat(api.getMinesweeperChallengeResults(id, null, null, null, null)
                        .getItems())
                .map(ChallengeResult::getGameId)
                .containsExactly(game.getId());

        api.deleteMinesweeperChallenge(id);
        var daily = api.getMinesweeperDailyChallenge(null);
        assertThat(api.getMinesweeperDailyChallenge(daily.getOpensAt().toLocalDate())
                        .getId())
                .isEqualTo(daily.getId());
    }

    @Test
    void flagsChordsTakesAHintAndLoses() throws Exception {
        UUID id = api.createMinesweeperGame(null, TWO_MINES).getId();
        api.revealMinesweeperCell(id, cell(0, 1), null, null);
        var flagged = api.flagMinesweeperCell(id, new MinesweeperFlag().row(0).col(0), null, null);
        assertThat(flagged.getBoard()).containsExactly("F1.", "...", "...");
        assertThat(api.chordMinesweeperCell(id, cell(0, 1), null, null).getBoard())
                .containsExactly("F10", "121", "...");

        var analysis = api.getMinesweeperHint(id, null, null).getAnalysis();
        assertThat(analysis.getProbabilities().get(0)).containsExactly(1.0, null, null);
        assertThat(analysis.getMineCells()).containsExactly(cell(0, 0), cell(2, 2));

        var lost = api.revealMinesweeperCell(id, cell(2, 2), null, null);
        assertThat(lost.getStatus()).isEqualTo(StatusEnum.LOST);
        assertThat(lost.getLayout()).containsExactly("*10", "121", "01*");
        assertThat(api.getMinesweeperGame(id, 2, null)).isEqualTo(flagged);
        assertThat(api.getMinesweeperPicture(id, null, null)).isNotEmpty();
        assertThat(api.getMinesweeperReplay(id)).contains("Status: lost");
        assertThat(api.getMinesweeperHistory(id, null, null).getItems())
                .flatMap(entry -> entry.getActions())
                .map(Action::getType)
                .containsExactly("create", "reveal", "flag", "chord", "hint", "reveal");
    }

    @Test
    void startsWithNoTokenAndNoBody() throws Exception {
        ApiClient client = Service.anonymous();
        var newcomer = new MinesweeperApi(client);
        var game = newcomer.createMinesweeperGame(null, null);
        client.setBearerToken(game.getToken());
        assertThat(newcomer.resignMinesweeperGame(game.getId(), null, null).getStatus())
                .isEqualTo(StatusEnum.LOST);
    }

    @Test
    void restartsListsAndDeletes() throws Exception {
        UUID first = api.createMinesweeperGame(null, TWO_MINES).getId();
        UUID second = api.restartMinesweeperGame(first, null, null, null).getId();

        var statuses = List.of("ready", "lost");
        var page = api.listMinesweeperGames(statuses, 1, null);
        assertThat(page.getItems()).map(MinesweeperSummary::getId).containsExactly(second);
        page = api.listMinesweeperGames(statuses, 1, page.getNextCursor());
        assertThat(page.getItems()).map(MinesweeperSummary::getNextGameId).containsExactly(second);
        assertThat(page.getNextCursor()).isNull();

        api.deleteMinesweeperGame(first, null);
        assertRefused(404, "not-found", () -> api.getMinesweeperGame(first, null, null));
    }

    @Test
    void postsSettingsBack() throws Exception {
        var all = new ArrayList<>(api.listMinesweeperPresets().getItems());
        all.add(api.createMinesweeperGame(null, TWO_MINES).getSettings());
        assertThat(all).hasSize(PresetEnum.values().length + 1);
        for (MinesweeperSettings settings : all) {
            var again = api.createMinesweeperGame(null, NewMinesweeperGame.fromJson(settings.toJson()));
            assertThat(again.getSettings()).isEqualTo(settings);
        }
    }

    @Test
    void sendsKeysAndConditions() throws Exception {
        UUID id = api.createMinesweeperGame("game", TWO_MINES).getId();
        assertThat(api.createMinesweeperGame("game", TWO_MINES).getId()).isEqualTo(id);

        var toggle = new MinesweeperFlag().row(0).col(0);
        var flagged = api.flagMinesweeperCell(id, toggle, "\"0\"", "flag");
        assertThat(api.flagMinesweeperCell(id, toggle, "\"0\"", "flag")).isEqualTo(flagged);
        assertRefused(412, "stale-version", () -> api.flagMinesweeperCell(id, toggle, "\"0\"", null));
        assertThat(assertThrows(ApiException.class, () -> api.getMinesweeperGame(id, null, "\"1\""))
                        .getCode())
                .isEqualTo(304);
    }

    @Test
    void readsWhichFieldWasRefused() throws Exception {
        UUID id = api.createMinesweeperGame(null, TWO_MINES).getId();
        var problem =
                assertRefused(400, "invalid-request", () -> api.revealMinesweeperCell(id, cell(0, -1), null, null));
        assertThat(problem.getErrors()).map(FieldError::getField).containsExactly("col");
    }

    @Test
    void onlyTheTolerantClientReadsAMemberThatItDoesNotKnow() throws Exception {
        String grown = "{\"later\":1," + snapshotJson().substring(1);
        if (System.getProperty("variant").equals("tolerant")) {
            assertThat(MinesweeperGame.fromJson(grown).getStatus()).isEqualTo(StatusEnum.READY);
        } else {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> MinesweeperGame.fromJson(grown))
                    .withMessageContaining("`later`");
        }
    }

    private String snapshotJson() throws Exception {
        try (var reply = api.createMinesweeperGameCall(null, TWO_MINES, null).execute()) {
            return reply.body().string();
        }
    }
}
