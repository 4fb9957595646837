/** Players and their credentials. */
@NullMarked
package io.gridplay.players;

import org.jspecify.annotations.NullMarked;
