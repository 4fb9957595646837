/** Each player's Minesweeper games, added up as they end. */
@NullMarked
package io.gridplay.minesweeper.stats;

import org.jspecify.annotations.NullMarked;
