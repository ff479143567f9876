package dev.hotboard.plumbing.http;

import java.time.Duration;

/**
 * How much memory and time a server gives its clients.
 *
 * @param heap the bytes of which each memory budget is a fixed share
 * @param idle the time for the headers of a connection's next request, and for a reader to take anything
 * @param body the time for a request's body, before what it earns by arriving
 * @param stall how long a client may make no progress while another waits for its memory
 * @param queue how long a request waits for its turn
 */
record ClientLimits(long heap, Duration idle, Duration body, Duration stall, Duration queue) {
    static final ClientLimits STANDARD = new ClientLimits(
            Runtime.getRuntime().maxMemory(),
            Duration.ofSeconds(30),
            Duration.ofSeconds(10),
            Duration.ofSeconds(1),
            Duration.ofSeconds(20));

    long largeAnswerBytes() {
        return heap / 6;
    }

    long otherAnswerBytes() {
        return heap / 16;
    }

    long largeBodyBytes() {
        return heap / 12;
    }

    long otherBodyBytes() {
        return heap / 32;
    }

    long idleConnectionBytes() {
        return heap / 8;
    }
}
