/** Moving the outbox's rows to Kafka: a binlog tail for speed, and a poller for whatever it misses. */
@NullMarked
package dev.hotboard.relay;

import org.jspecify.annotations.NullMarked;
