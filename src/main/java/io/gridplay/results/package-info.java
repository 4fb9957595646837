/** Settles the results of finished games in order, and hands them to listeners. */
@NullMarked
package io.gridplay.results;

import org.jspecify.annotations.NullMarked;
