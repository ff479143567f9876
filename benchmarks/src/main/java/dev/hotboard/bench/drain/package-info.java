/** From a backlog in Kafka to final lists in Redis. */
@NullMarked
package dev.hotboard.bench.drain;

import org.jspecify.annotations.NullMarked;
