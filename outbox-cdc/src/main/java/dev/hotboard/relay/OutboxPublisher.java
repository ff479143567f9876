package dev.hotboard.relay;

import dev.hotboard.events.Event;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.EventPublisher;
import io.micrometer.core.instrument.Counter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What both paths do with rows: publish the good ones, and afterwards delete those and park the rest. */
final class OutboxPublisher {
    private static final Logger LOG = LoggerFactory.getLogger(OutboxPublisher.class);
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    enum Path {
        TAIL,
        POLLER
    }

    /** Only {@link #publish} makes one, so no row is deleted before Kafka has it. */
    record Receipt(List<Long> acknowledged, List<Refusal> refused) {}

    record Refusal(long id, String reason) {}

    private final EventPublisher publisher;
    private final ParkedRows parkedRows;
    private final OutboxTable table;
    private final Clock clock;
    private final Counter byTail;
    private final Counter byPoller;
    private final Counter parked;
    private final Counter trimmed;

    OutboxPublisher(EventPublisher publisher, ParkedRows parkedRows, OutboxTable table, Monitor monitor) {
        this.publisher = publisher;
        this.parkedRows = parkedRows;
        this.table = table;
        this.clock = monitor.clock();
        this.byTail = monitor.meters().counter("hotboard.relay.events", "path", "tail");
        this.byPoller = monitor.meters().counter("hotboard.relay.events", "path", "poller");
        this.parked = monitor.meters().counter("hotboard.relay.parkings");
        this.trimmed = monitor.meters().counter("hotboard.trimmed.events", "reader", "relay");
    }

    /** Throws unless Kafka has acknowledged every good row. */
    Receipt publish(List<OutboxRow> rows, Path path) {
        Instant now = clock.instant();
        List<Event> events = new ArrayList<>(rows.size());
        List<Long> ids = new ArrayList<>(rows.size());
        List<Refusal> refused = new ArrayList<>();
        for (OutboxRow row : rows) {
            try {
                events.add(row.toEvent(now, trimmed::increment));
                ids.add(row.id());
            } catch (InvalidEventException invalid) {
                refused.add(new Refusal(row.id(), String.valueOf(invalid.getMessage())));
            }
        }
        publisher.sendAll(events, PATIENCE);
        (path == Path.TAIL ? byTail : byPoller).increment(events.size());
        return new Receipt(ids, refused);
    }

    /** If this throws, the rows that remain are the poller's to publish again. */
    void settle(List<Receipt> receipts) {
        table.delete(receipts.stream()
                .flatMap(receipt -> receipt.acknowledged().stream())
                .toList());
        for (Receipt receipt : receipts) {
            for (Refusal refusal : parkedRows.park(receipt.refused())) {
                parked.increment();
                LOG.warn("Parked outbox row {}, see `hotboard outbox list`: {}", refusal.id(), refusal.reason());
            }
        }
    }
}
