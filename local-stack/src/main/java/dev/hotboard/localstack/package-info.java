/** MySQL and Redis as child processes and Kafka inside the JVM, all on loopback. */
@NullMarked
package dev.hotboard.localstack;

import org.jspecify.annotations.NullMarked;
