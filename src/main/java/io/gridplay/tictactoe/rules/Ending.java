package io.gridplay.tictactoe.rules;

import org.jspecify.annotations.Nullable;

/** How a game ended. */
record Ending(EndReason reason, @Nullable Side loser) {}
