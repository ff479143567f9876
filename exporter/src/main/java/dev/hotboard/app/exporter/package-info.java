/** Reads the history that the rankers keep in Kafka, and writes it as events. */
@NullMarked
package dev.hotboard.app.exporter;

import org.jspecify.annotations.NullMarked;
