/** The {@code audit} command: MySQL's rows against the tallies and lists in Redis. */
@NullMarked
package dev.hotboard.app.audit;

import org.jspecify.annotations.NullMarked;
