/** Who may do what: tokens, the write limit, CORS, and forwarding to roles in other processes. */
@NullMarked
package dev.hotboard.app.gateway;

import org.jspecify.annotations.NullMarked;
