/** The commands that run the servers themselves: {@code up} and {@code infra}. */
@NullMarked
package dev.hotboard.app.up;

import org.jspecify.annotations.NullMarked;
