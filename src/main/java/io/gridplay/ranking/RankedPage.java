package io.gridplay.ranking;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Neighbouring entries of a list, as they stood at one moment.
 *
 * @param last where the next page continues; null if there is none
 */
public record RankedPage<D>(List<Item<D>> items, @Nullable Position last) {
    /**
     * One entry.
     *
     * @param rank from 1, and never shared
     * @param name the player's present name
     */
    public record Item<D>(int rank, UUID player, @Nullable String name, Position position, D details) {}
}
