package dev.hotboard.relay;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Takes rows from the binlog to Kafka. One send is under way at a time, so a lone row leaves at once and rows under
 * load leave in batches. The binlog's reader never waits: what finds no room here is left to a sweep.
 */
final class TailSender implements AutoCloseable {
    private static final long MAX_WAITING_BYTES = 16 << 20;
    private static final long ROW_OVERHEAD_BYTES = 64;
    private static final int MAX_UNSETTLED_BATCHES = 10_000;

    private final OutboxTable table;
    private final OutboxPublisher outboxPublisher;
    private final Runnable sweep;
    private final BlockingQueue<OutboxRow> waiting = new LinkedBlockingQueue<>();
    private final AtomicLong waitingBytes = new AtomicLong();
    private final List<OutboxRow> sending = new ArrayList<>();
    private final BlockingQueue<OutboxPublisher.Receipt> receipts = new LinkedBlockingQueue<>(MAX_UNSETTLED_BATCHES);
    private final PeriodicJob sender;
    private final PeriodicJob cleaner;

    TailSender(
            OutboxTable table, OutboxPublisher outboxPublisher, RelayConfig config, Monitor monitor, Runnable sweep) {
        this.table = table;
        this.outboxPublisher = outboxPublisher;
        this.sweep = sweep;
        this.sender = PeriodicJob.start("relay-sender", config.beat(), monitor, this::send);
        this.cleaner = PeriodicJob.start("relay-cleaner", config.beat().dividedBy(4), monitor, this::clean);
    }

    void accept(OutboxRow row) {
        if (waitingBytes.get() > MAX_WAITING_BYTES) {
            missedRows();
            return;
        }
        waitingBytes.addAndGet(footprint(row));
        waiting.add(row);
        sender.runSoon();
    }

    /** The table may hold rows that will not come through here. */
    void missedRows() {
        sweep.run();
    }

    /** A batch that fails stays in {@code sending} for the next tick. */
    private void send() throws InterruptedException {
        while (!sending.isEmpty() || waiting.drainTo(sending, OutboxTable.PAGE_ROWS) > 0) {
            receipts.put(outboxPublisher.publish(table.verified(sending), OutboxPublisher.Path.TAIL));
            sending.forEach(row -> waitingBytes.addAndGet(-footprint(row)));
            sending.clear();
        }
    }

    private void clean() {
        List<OutboxPublisher.Receipt> due = new ArrayList<>();
        receipts.drainTo(due);
        outboxPublisher.settle(due);
    }

    private static long footprint(OutboxRow row) {
        return row.weight() + ROW_OVERHEAD_BYTES;
    }

    @Override
    public void close() {
        sender.close();
        // Spares the next relay from publishing the last rows again.
        cleaner.runSoon();
        cleaner.close();
    }
}
