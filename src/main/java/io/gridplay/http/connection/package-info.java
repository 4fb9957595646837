/** What holds on each client's socket, below every route: flow control and request ids. */
@NullMarked
package io.gridplay.http.connection;

import org.jspecify.annotations.NullMarked;
