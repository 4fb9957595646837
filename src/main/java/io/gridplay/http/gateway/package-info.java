/** Serving from behind a proxy, under a path prefix or another scheme. */
@NullMarked
package io.gridplay.http.gateway;

import org.jspecify.annotations.NullMarked;
