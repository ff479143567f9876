package dev.hotboard.ranker;

import java.time.Duration;

/**
 * How much a partition's {@link PendingEvents} may hold. Filling it is quick, but counting it must fit into a transaction on any
 * machine and with state of any size. So the limit follows the speed of the last write. It outlives the partition's
 * task, so that a transaction that took too long is tried again with less.
 */
final class WriteBudget {
    /** For all of a thread's partitions, which share a transaction of at most 15 seconds. */
    private static final Duration THREAD_TIME = Duration.ofSeconds(3);

    /** The first write is small, since it only has to tell the speed. Larger ones take less time for each byte. */
    private static final long FIRST_THREAD_BYTES = 4 << 20;

    private static final int STEP_UP = 16;
    private static final int STEP_DOWN = 4;

    private final long heapBytes;
    private final long nanos;
    private volatile long bytes;

    /** @param heapBytes the partition's share of the heap, which is never passed */
    WriteBudget(long heapBytes, int partitionsPerThread) {
        this.heapBytes = heapBytes;
        this.nanos = THREAD_TIME.toNanos() / partitionsPerThread;
        this.bytes = Math.min(heapBytes, FIRST_THREAD_BYTES / partitionsPerThread);
    }

    long bytes() {
        return bytes;
    }

    void noteWrite(long written, Duration took) {
        double fitting = (double) written * nanos / Math.max(1, took.toNanos());
        // A small write that was quick says little about a large one.
        long next = took.toNanos() > nanos || written >= bytes / 2
                ? (long) Math.min(fitting, (double) STEP_UP * written)
                : bytes;
        bytes = Math.min(heapBytes, next);
    }

    /** The cause may be Kafka's end of a transaction that took too long. At 0, each event is a transaction. */
    void noteFailure(long tried) {
        bytes = Math.min(bytes, tried / STEP_DOWN);
    }
}
