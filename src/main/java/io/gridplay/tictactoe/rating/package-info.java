/** Glicko-2 ratings, from the results of rated games. */
@NullMarked
package io.gridplay.tictactoe.rating;

import org.jspecify.annotations.NullMarked;
