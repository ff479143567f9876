/** The Kafka Streams application that turns events into tallies and lists. */
@NullMarked
package dev.hotboard.ranker;

import org.jspecify.annotations.NullMarked;
