/** The PostgreSQL that Gridplay runs by itself when it is given no other. */
@NullMarked
package io.gridplay.db.embedded;

import org.jspecify.annotations.NullMarked;
