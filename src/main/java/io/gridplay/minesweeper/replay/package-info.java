/** Finished games in RAWVF, the text format that the community's replay players read. */
@NullMarked
package io.gridplay.minesweeper.replay;

import org.jspecify.annotations.NullMarked;
