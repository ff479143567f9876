/** Kafka connections, topic creation, and sending events and dead letters. */
@NullMarked
package dev.hotboard.plumbing.kafka;

import org.jspecify.annotations.NullMarked;
