/** Pairs strangers. A seek is a waiting game, with a row that lets others find it. */
@NullMarked
package io.gridplay.tictactoe.seek;

import org.jspecify.annotations.NullMarked;
