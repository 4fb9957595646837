package io.gridplay.players;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ProfileTest {
    private String token;

    @BeforeEach
    void makePlayer() {
        token = Game.newPlayer();
    }

    @Test
    void aNameIsTidiedKeptAndRemoved() {
        Callers.edit(token, "{'name': '  Zoe\u0308 '}").send().expect(200).has("{'name': 'Zoë', 'externalId': null}");
        Callers.edit(token, "{'bot': false}").send().has("{'name': 'Zoë', 'bot': false}");
        Callers.edit(token, "{'name': '\u200b'}").send().blames("name");
        Callers.edit(token, "{'banned': false}").send().blames("banned");
        Callers.edit(token, "{'name': ''}").send().has("{'name': null}");
        Callers.me(token).send().has("{'name': null}");
    }

    @Test
    void onlyTheOperatorTakesTheBotMarkBack() {
        Callers.edit(token, "{'bot': true}").send().has("{'bot': true}");
        Callers.edit(token, "{'bot': false, 'name': 'Human'}").send().refused(403, "forbidden");
        Callers.me(token).send().has("{'bot': true, 'name': null}");

        Callers.moderate(Callers.idOf(token), "{'bot': false}").send().has("{'bot': false, 'banned': false}");

        Callers.me(token).send().has("{'bot': false}");
    }

    @Test
    void anyoneReadsTheNamesOfPlayersInGoodStanding() {
        String named = Callers.edit(Callers.newUser(), "{'name': 'Ada', 'bot': true}")
                .send()
                .string("id");
        String plain = Callers.idOf(token);
        String banned = Callers.idOf(Callers.newUser());
        String deleted = Callers.idOf(Callers.newUser());
        Callers.moderate(banned, "{'banned': true}").send().expect(200);
        Callers.delete(deleted).send().expect(204);

        lookUp(Stream.of(named, banned, UUID.randomUUID().toString(), deleted, plain, named))
                .has("{'items': [{'id': '%s', 'name': 'Ada', 'bot': true}, {'id': '%s', 'name': null, 'bot': false}]}"
                        .formatted(named, plain));
    }

    @Test
    void aLookUpTakesUpTo100Ids() {
        Supplier<String> unknown = () -> UUID.randomUUID().toString();
        lookUp(Stream.empty()).has("{'items': []}");
        lookUp(Stream.generate(unknown).limit(100)).has("{'items': []}");
        lookUp(Stream.generate(unknown).limit(101)).blames("id");
        lookUp(Stream.of("me")).blames("id");
    }

    private static Reply lookUp(Stream<String> ids) {
        return Request.get("/v1/players?id=" + ids.collect(Collectors.joining("&id=")))
                .send();
    }
}
