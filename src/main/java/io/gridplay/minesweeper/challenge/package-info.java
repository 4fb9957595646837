/** One secret board for everybody: daily puzzles, classes and races. */
@NullMarked
package io.gridplay.minesweeper.challenge;

import org.jspecify.annotations.NullMarked;
