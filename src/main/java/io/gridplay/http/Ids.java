package io.gridplay.http;

import io.gridplay.engine.Rules;
import io.gridplay.play.Game;
import java.util.Optional;
import java.util.UUID;

public final class Ids {
    private static final int LENGTH = 36;

    private Ids() {}

    /** Empty unless it is an id, written out in full. */
    public static Optional<UUID> parse(String text) {
        try {
            return text.length() == LENGTH ? Optional.of(UUID.fromString(text)) : Optional.empty();
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    /** A malformed id names no game. */
    public static UUID ofGame(String text, Rules<?, ?> rules) {
        return parse(text).orElseThrow(() -> Game.notFound(rules));
    }
}
