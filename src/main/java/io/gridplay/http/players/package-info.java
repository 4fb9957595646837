/** The calls of players about themselves, and the operator's. */
@NullMarked
package io.gridplay.http.players;

import org.jspecify.annotations.NullMarked;
