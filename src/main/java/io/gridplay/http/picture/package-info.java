/** Draws a board as a PNG, with neither fonts nor AWT, so that it works on any JRE. */
@NullMarked
package io.gridplay.http.picture;

import org.jspecify.annotations.NullMarked;
