/** The way to PostgreSQL: connections, batches, transactions, notices and its time. It knows no table of games. */
@NullMarked
package io.gridplay.db;

import org.jspecify.annotations.NullMarked;
