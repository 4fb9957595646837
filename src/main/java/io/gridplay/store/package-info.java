/** The rows of games, and of their logs, seats, alarms and results. */
@NullMarked
package io.gridplay.store;

import org.jspecify.annotations.NullMarked;
