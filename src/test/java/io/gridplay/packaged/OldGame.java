package io.gridplay.packaged;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridplay.testing.Game;
import io.gridplay.testing.Recording;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A game that 1.0.0 stored, and what is known of it from playing it.
 *
 * @param invite as 1.0.0 gave it out
 * @param endReason null if it is unfinished
 * @param by for each version, the seat whose request made it
 * @param untold the versions for which 1.0.0 did not store that seat
 */
record OldGame(
        String about,
        String kind,
        String id,
        List<Player> players,
        String invite,
        String endReason,
        List<Integer> by,
        List<Integer> untold) {
    record Player(String id, String token, String side) {}

    static final List<OldGame> ALL = read();

    static OldGame named(String about) {
        return ALL.stream().filter(game -> game.about.equals(about)).findFirst().orElseThrow();
    }

    /** As the player in this seat calls it. */
    Game seat(int seat) {
        return new Game(kind, id, players.get(seat).token());
    }

    Game creator() {
        return seat(0);
    }

    int version() {
        return by.size() - 1;
    }

    /** Players join in the first, and a game ends or is restarted in the last. */
    int[] firstAndLastVersions() {
        return IntStream.rangeClosed(0, version())
                .filter(version -> version < 3 || version > version() - 3)
                .toArray();
    }

    @Override
    public String toString() {
        return about;
    }

    private static List<OldGame> read() {
        ObjectMapper json = new ObjectMapper();
        return Recording.RELEASE_1_0_0.lines("-games.jsonl").stream()
                .map(line -> json.convertValue(line, OldGame.class))
                .toList();
    }
}
