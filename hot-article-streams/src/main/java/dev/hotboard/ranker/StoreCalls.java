package dev.hotboard.ranker;

import org.apache.kafka.streams.errors.ProcessorStateException;

/** Runs what Kafka Streams calls on a store. */
final class StoreCalls {
    private StoreCalls() {}

    /**
     * Kafka Streams closes a task's stores after an exception, but not after an {@link Error}. RocksDB would then stay
     * locked, and no later client of this process could open it.
     */
    static void withErrorsAsExceptions(Runnable call) {
        try {
            call.run();
        } catch (Error error) {
            throw new ProcessorStateException(error);
        }
    }
}
