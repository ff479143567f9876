/** Appending events to the outbox, inside the transaction that causes them. */
@NullMarked
package dev.hotboard.outbox;

import org.jspecify.annotations.NullMarked;
