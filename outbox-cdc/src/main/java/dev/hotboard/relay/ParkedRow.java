package dev.hotboard.relay;

import java.time.Instant;

/**
 * An outbox row that is no valid event.
 *
 * @param id its id among the parked rows
 * @param outboxId the id it had in the outbox
 * @param excerpt the start of its payload, as its sender wrote it
 */
public record ParkedRow(long id, long outboxId, Instant parkedAt, String reason, long bytes, String excerpt) {}
