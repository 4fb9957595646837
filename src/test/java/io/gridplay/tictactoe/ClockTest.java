package io.gridplay.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import io.gridplay.testing.Watcher;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Clocks on the wire. {@link ClockRulesTest} has their arithmetic. */
@QuarkusTest
class ClockTest {
    @Inject
    DataSource database;

    @Test
    void eachVersionShowsTheTimeLeftWhenItWasMade() {
        Pair pair = Pair.invited(", 'clock': {'initialSeconds': 600, 'incrementSeconds': 100}");
        pair.x().read().has("{'clock': {'x': 600000, 'o': 600000}, 'deadline': null, 'rated': false}");
        Reply opened = pair.open().has("{'clock': {'x': 600000, 'o': 600000}}");
        assertThat(Instant.parse(opened.string("deadline")))
                .isEqualTo(madeAt(pair, 3).plusSeconds(600));

        Reply offered = pair.o().post("draw").json("{'action': 'offer'}").send();
        Reply moved = pair.x().play("move", 2, 2);
        Reply resigned = pair.o().play("resign").has("{'deadline': null}");
        pair.o().restart();

        assertThat(offered.string("deadline")).isEqualTo(opened.string("deadline"));
        assertThat(offered.number("clock/x")).isEqualTo(600_000 - between(pair, 3, 4));
        assertThat(moved.number("clock/x")).isEqualTo(700_000 - between(pair, 3, 5));
        assertThat(resigned.number("clock/o")).isEqualTo(600_000 - between(pair, 5, 6));
        assertThat(pair.o().read().at("clock")).isEqualTo(resigned.at("clock"));
        pair.o().at(4).sameAs(offered);
    }

    @Test
    void aTimeoutComesWithNoRequestAndReachesWatchers() {
        Pair pair = Pair.invited(", 'clock': {'secondsPerMove': 1}");
        try (Watcher watcher = new Watcher(pair.x())) {
            pair.open();

            watcher.awaitVersion(4)
                    .has("{'winner': 'O', 'endReason': 'timeout', 'clock': {'x': 0, 'o': 1000}, 'deadline': null}");
        }
        pair.x().post("move", 2, 2).send().refused(409, "game-over");
        pair.x().get("/history").send().has("{'items/4/by': null, 'items/4/actions/0/type': 'timeout'}");
    }

    @Test
    void requestsThatChangeNothingCannotLeaveTheOtherSideNoRoomToMove() {
        Pair pair = Pair.invited(", 'clock': {'secondsPerMove': 600}");
        pair.open();
        new Sql(database)
                .value(
                        "update game set actions = 189999, rev = rev # 1 where id = ?::uuid returning 1",
                        pair.x().id());
        Request nothing = pair.o().post("draw").json("{'action': 'decline'}");

        nothing.keyed().send().expect(200);
        nothing.keyed().send().refused(409, "too-many-moves");

        pair.x().post("move", 2, 2).keyed().send().expect(200);
    }

    @Test
    void settingsWithAClockCanBePostedBack() {
        Reply first = Game.ticTacToe("{'opponent': 'remote', 'clock': {'initialSeconds': 60}}")
                .read()
                .has("{'settings/clock': {'initialSeconds': 60, 'incrementSeconds': 0, 'secondsPerMove': null}}");

        assertThat(Game.ticTacToe(first.at("settings").toString()).read().at("settings"))
                .isEqualTo(first.at("settings"));
        Game.ticTacToe("{}").read().has("{'clock': null, 'deadline': null, 'settings/clock': null}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            remote   | {'initialSeconds': 0}                           | clock.initialSeconds   | 1 to 10800
            remote   | {'initialSeconds': 10801}                       | clock.initialSeconds   | 1 to 10800
            remote   | {'initialSeconds': 5, 'incrementSeconds': 181}  | clock.incrementSeconds | 0 to 180
            remote   | {'secondsPerMove': 1209601}                     | clock.secondsPerMove   | 1 to 1209600
            remote   | {'secondsPerMove': 5, 'initialSeconds': 5}      | clock                  | not both
            remote   | {'incrementSeconds': 5}                         | clock                  | initialSeconds
            computer | {'secondsPerMove': 5}                           | clock                  | remote
            """)
    void aBadClockIsRefusedWithItsMemberAndRange(String opponent, String clock, String field, String words) {
        Reply refusal = Game.creation(Game.TICTACTOE, "{'opponent': '%s', 'clock': %s}".formatted(opponent, clock))
                .send()
                .blames(field);

        assertThat(refusal.string("detail")).contains(words);
    }

    private static Instant madeAt(Pair pair, int version) {
        return Instant.parse(pair.x().get("/history").send().string("items/" + version + "/at"));
    }

    private static long between(Pair pair, int from, int to) {
        return madeAt(pair, to).toEpochMilli() - madeAt(pair, from).toEpochMilli();
    }
}
