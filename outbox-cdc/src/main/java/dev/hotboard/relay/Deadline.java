package dev.hotboard.relay;

import java.time.Duration;

/** A moment on the monotonic clock, so that a step of the wall clock neither fakes nor hides a stall. */
record Deadline(long nanoTime) {
    static Deadline in(Duration wait) {
        return new Deadline(System.nanoTime() + wait.toNanos());
    }

    boolean hasPassed() {
        return System.nanoTime() - nanoTime >= 0;
    }
}
