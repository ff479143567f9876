package dev.hotboard.relay;

import java.time.Duration;

/**
 * How a relay works.
 *
 * @param tails whether this instance may read the binlog
 * @param pollAge how long the poller leaves a row to the tail
 * @param beat the unit of every other interval: the pause between polls and between the tail's heartbeats
 */
public record RelayConfig(boolean tails, int shards, Duration pollAge, Duration beat) {
    public RelayConfig(boolean tails, int shards, Duration pollAge) {
        this(tails, shards, pollAge, Duration.ofSeconds(1));
    }

    Duration memberPing() {
        return beat.multipliedBy(3);
    }

    Duration memberExpiry() {
        return beat.multipliedBy(9);
    }

    /** Short enough that a successor has started its own tail within 15 beats. */
    Duration leaseTerm() {
        return beat.multipliedBy(6);
    }

    Duration stallLimit() {
        return beat.multipliedBy(9);
    }

    Duration checkPause() {
        return beat.multipliedBy(5);
    }
}
