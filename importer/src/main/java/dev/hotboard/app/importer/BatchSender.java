package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import java.util.ArrayList;
import java.util.List;

/** Sends events in batches, one at a time, which bounds what is in flight. */
final class BatchSender {
    private static final int BATCH_SIZE = 2_000;

    private final Destination destination;
    private final ImportReport report;
    private final List<Event> plain = new ArrayList<>();
    private final List<Event> withRowIds = new ArrayList<>();

    BatchSender(Destination destination, ImportReport report) {
        this.destination = destination;
        this.report = report;
    }

    void add(Event event, boolean hasRowId) {
        (hasRowId ? withRowIds : plain).add(event);
        if (plain.size() + withRowIds.size() == BATCH_SIZE) {
            flush();
        }
    }

    void flush() {
        send(withRowIds, true);
        send(plain, false);
    }

    private void send(List<Event> batch, boolean haveRowIds) {
        if (!batch.isEmpty()) {
            destination.send(List.copyOf(batch), haveRowIds);
            report.delivered(batch.size());
            batch.clear();
        }
    }
}
