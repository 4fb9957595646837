package io.gridplay.play;

import static java.util.Objects.requireNonNull;

import io.gridplay.engine.Rules;
import io.quarkus.arc.All;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The runtime of every kind of game. A resource, a timer or a lobby gets its own from here. */
@Singleton
@Startup
public class GameRegistry {
    private final Map<String, Games<?, ?>> byKind = new TreeMap<>();

    GameRegistry(@All List<GameKind<?, ?>> kinds, Backend backend) {
        kinds.forEach(kind -> byKind.put(kind.rules().kind(), new Games<>(kind, backend)));
    }

    @SuppressWarnings("unchecked") // the runtime under a kind's name was built from its rules
    public <S, F> Games<S, F> of(Rules<S, F> rules) {
        return (Games<S, F>) requireNonNull(named(rules.kind()));
    }

    public Collection<Games<?, ?>> all() {
        return byKind.values();
    }

    /** Null for a kind that only a later release has. */
    public @Nullable Games<?, ?> named(String kind) {
        return byKind.get(kind);
    }
}
