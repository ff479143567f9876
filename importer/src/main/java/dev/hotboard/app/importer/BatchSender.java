package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import java.util.ArrayList;
import java.util.List;

/** Sends events in batches, one at a time, which bounds what is in flight. */
final class BatchSender {
    private static final int BATCH_SIZE = 2_000;

    private final Destination destination;
    private final ImportReport report;
    private final List<Event> batch = new ArrayList<>();

    BatchSender(Destination destination, ImportReport report) {
        this.destination = destination;
        this.report = report;
    }

    void add(Event event) {
        batch.add(event);
        if (batch.size() == BATCH_SIZE) {
            flush();
        }
    }

    void flush() {
        destination.send(List.copyOf(batch));
        report.delivered(batch.size());
        batch.clear();
    }
}
