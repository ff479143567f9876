/** Copies of MySQL's answers in Redis, which never go back to an older state. */
@NullMarked
package dev.hotboard.query.cache;

import org.jspecify.annotations.NullMarked;
