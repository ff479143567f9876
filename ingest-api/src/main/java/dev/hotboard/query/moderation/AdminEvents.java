package dev.hotboard.query.moderation;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.kafka.EventPublisher;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.UUID;
import java.util.stream.Stream;

/** Sends an admin's events straight to Kafka, each with its line for the log. */
record AdminEvents(EventPublisher publisher) {
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(3);

    void send(EventType type, String action, Collection<String> targets, Instant at) {
        publisher.sendAll(
                targets.stream()
                        .flatMap(target -> Stream.of(
                                new Event(UUID.randomUUID().toString(), type, target, at, Payload.NONE),
                                Event.ofAdmin(action, target, at)))
                        .toList(),
                KAFKA_PATIENCE);
    }
}
