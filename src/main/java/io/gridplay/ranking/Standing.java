package io.gridplay.ranking;

import org.jspecify.annotations.Nullable;

/**
 * Where an entry stands, or would stand.
 *
 * @param bot whether that is among the programs
 * @param rank null if its player has a better entry there, or is banned or deleted
 */
public record Standing(boolean bot, @Nullable Integer rank) {}
