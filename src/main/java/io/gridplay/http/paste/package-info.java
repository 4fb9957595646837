/** Reads a board as people paste it, and gives the clean rows that a snapshot would show. */
@NullMarked
package io.gridplay.http.paste;

import org.jspecify.annotations.NullMarked;
