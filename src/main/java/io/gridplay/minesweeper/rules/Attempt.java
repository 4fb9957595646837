package io.gridplay.minesweeper.rules;

import java.time.Instant;

/**
 * What makes a game an attempt at a challenge.
 *
 * @param start the cell that is revealed for the player
 * @param deadline when the challenge closes, unless it is closed early
 */
public record Attempt(int start, Instant deadline) {}
