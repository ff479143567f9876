/** The commands for what the pipeline has set aside: parked outbox rows and dead letters. */
@NullMarked
package dev.hotboard.app.rejects;

import org.jspecify.annotations.NullMarked;
