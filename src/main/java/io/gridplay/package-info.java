/** Gridplay's settings. The packages below are described in docs/architecture.md. */
@NullMarked
package io.gridplay;

import org.jspecify.annotations.NullMarked;
