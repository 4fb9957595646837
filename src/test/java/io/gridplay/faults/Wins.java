package io.gridplay.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Callers;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.util.List;

/** Games for the hall of fame, won by asking the service's own analysis for safe cells. */
final class Wins {
    private Wins() {}

    static Game ranked(Client client, String token) throws InterruptedException {
        Game game = client.create(Game.creation(Game.MINESWEEPER, "{'noGuess': true}"), token);
        Reply snapshot = client.send(game.post("reveal", 4, 4).keyed()).expect(200);
        while (snapshot.string("status").equals("playing")) {
            String position = "{'mines': 10, 'board': " + snapshot.at("board") + "}";
            JsonNode safe = client.send(Request.post("/v1/minesweeper/analysis").json(position))
                    .expect(200)
                    .at("safeCells");
            snapshot = client.send(game.batch("reveal", Boards.cells(safe)).keyed())
                    .expect(200);
        }
        assertThat(snapshot.string("status")).isEqualTo("won");
        // A win by the first reveal alone is not ranked.
        return snapshot.at("ranked").asBoolean() ? game : ranked(client, token);
    }

    static Game named(Client client, String token, String name) throws InterruptedException {
        // Otherwise the machine's speed would choose the list.
        client.send(Callers.edit(token, "{'bot': true}")).expect(200);
        Game game = ranked(client, token);
        client.send(game.name(name)).expect(200);
        return game;
    }

    static List<String> names(Client client) throws InterruptedException {
        return client.send(Request.get("/v1/minesweeper/leaderboards/beginner?noGuess=true&bots=true"))
                .expect(200)
                .each("name");
    }
}
