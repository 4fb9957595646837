package io.gridplay.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SharedBoardTest {
    private Game host;

    @BeforeEach
    void share() {
        host = Game.minesweeper("{'layout': ['*..', '...', '..*'], 'shared': true}");
    }

    @Test
    void guestsPlayOnTheOneBoardAndTheHistorySaysWho() {
        Game guest = host.seatGuest();

        host.play("reveal", 0, 1);
        guest.play("flag", 0, 0);
        Reply seen = guest.play("chord", 0, 1).shows("F10", "121", "...").has("{'yours': true, 'invite': null}");

        List<String> players = seen.at("players").findValuesAsText("id");
        assertThat(host.history()).containsExactly("create", "join", "reveal 0 1", "flag 0 0 flag", "chord 0 1");
        assertThat(host.get("/history").send().each("by"))
                .containsExactly(players.get(0), players.get(1), players.get(0), players.get(1), players.get(1));
        assertThat(host.at(0).at("players")).hasSize(1);
        host.as(null).read().has("{'yours': false, 'invite': null, 'settings/shared': true}");
    }

    @Test
    void onlyTheCreatorEndsItOrAsksForHints() {
        Game guest = host.seatGuest();

        for (String command : List.of("resign", "restart", "hint")) {
            guest.post(command).send().refused(403, "forbidden");
        }
        guest.delete().send().refused(403, "forbidden");
        host.delete().send().refused(409, "shared-game");
        host.play("hint");
        host.play("resign").has("{'endReason': 'resigned', 'hints': 1}");
    }

    @Test
    void itIsUnrankedAndAGameThatIsNotSharedHasNoInvite() {
        Game.minesweeper("{'preset': 'expert', 'shared': true}").read().has("{'ranked': false}");
        Game solo = Game.minesweeper("{'preset': 'expert'}");

        solo.read().has("{'ranked': true, 'invite': null, 'settings/shared': false}");
        solo.as(Game.newPlayer()).join(invite(host)).send().refused(403, "forbidden");
    }

    @Test
    void nobodyJoinsAfterTheEnd() {
        host.play("reveal", 0, 0);

        host.as(Game.newPlayer()).join(invite(host)).send().refused(409, "game-over");
    }

    @Test
    void aRestartSeatsTheCreatorAloneAndKeepsTheInviteUnlessToldOtherwise() {
        Game guest = host.seatGuest();

        Game second = host.restart();
        assertThat(second.read().at("players")).hasSize(1);
        second.as(guest.token()).post("reveal", 0, 1).send().refused(403, "forbidden");
        second.as(guest.token()).join(invite(host)).send().expect(200);

        Game third = Game.of(second.post("restart").json("{'newInvite': true}").send(), host.token());
        third.as(guest.token()).join(invite(host)).send().refused(403, "forbidden");
        third.as(guest.token()).join(invite(third)).send().expect(200);
    }

    private static String invite(Game game) {
        return game.read().string("invite");
    }
}
