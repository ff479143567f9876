package dev.hotboard.query.stream;

import java.time.Duration;

/**
 * What an instance allows its streams.
 *
 * @param maxOpen the most streams at a time
 * @param heartbeat the time between comments; a client that takes nothing from one to the next is dropped
 */
public record StreamLimits(int maxOpen, Duration heartbeat) {
    public static StreamLimits upTo(int maxOpen) {
        return new StreamLimits(maxOpen, Duration.ofSeconds(10));
    }
}
