/** Each player's tic-tac-toe games, added up as they end. */
@NullMarked
package io.gridplay.tictactoe.stats;

import org.jspecify.annotations.NullMarked;
