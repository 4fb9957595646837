/** Ranked lists of players, for every game. {@link io.gridplay.ranking.Rankings} is the way in. */
@NullMarked
package io.gridplay.ranking;

import org.jspecify.annotations.NullMarked;
