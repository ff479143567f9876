package dev.hotboard.relay;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The safety net: publishes the rows that the tail has left in the table. */
final class Poller {
    private static final long BATCH_BYTES = 10 << 20;

    /** Rows that cannot be deleted are published again by each pass, so passes are rare until that is mended. */
    private static final int TICKS_SKIPPED_WHILE_STUCK = 9;

    private final OutboxTable table;
    private final OutboxPublisher outboxPublisher;
    private final Shards shards;
    private final RelayConfig config;
    private final AtomicBoolean sweepWanted = new AtomicBoolean();
    private volatile boolean works = true;
    private @Nullable RuntimeException unsettled;
    private int skippedTicks;

    Poller(OutboxTable table, OutboxPublisher outboxPublisher, Shards shards, RelayConfig config) {
        this.table = table;
        this.outboxPublisher = outboxPublisher;
        this.shards = shards;
        this.config = config;
    }

    /** Makes the next pass take every row, of any shard and age. */
    void requestSweep() {
        sweepWanted.set(true);
    }

    boolean works() {
        return works;
    }

    void poll() {
        if (unsettled == null || skippedTicks++ == TICKS_SKIPPED_WHILE_STUCK) {
            unsettled = null;
            skippedTicks = 0;
            pass();
        }
        if (unsettled != null) {
            throw unsettled;
        }
    }

    private void pass() {
        boolean sweeps = sweepWanted.getAndSet(false);
        try {
            drain(sweeps ? ShardSet.all(config.shards()) : shards.mine(), sweeps ? Duration.ZERO : config.pollAge());
            works = true;
        } catch (RuntimeException failure) {
            works = false;
            sweepWanted.compareAndSet(false, sweeps);
            throw failure;
        }
    }

    /** Each pass starts from the lowest id again, because ids commit out of order. */
    private void drain(ShardSet share, Duration age) {
        long afterId = Long.MIN_VALUE;
        while (!share.shards().isEmpty()) {
            List<OutboxRow> page = table.page(afterId, share, age);
            batches(page).forEach(this::deliver);
            if (page.size() < OutboxTable.PAGE_ROWS) {
                return;
            }
            afterId = page.get(page.size() - 1).id();
        }
    }

    private void deliver(List<OutboxRow> batch) {
        OutboxPublisher.Receipt receipt = outboxPublisher.publish(table.completed(batch), OutboxPublisher.Path.POLLER);
        try {
            outboxPublisher.settle(List.of(receipt));
        } catch (RuntimeException failure) {
            // The rows behind these still have to be published.
            unsettled = failure;
        }
    }

    private static List<List<OutboxRow>> batches(List<OutboxRow> page) {
        List<List<OutboxRow>> batches = new ArrayList<>();
        int from = 0;
        long bytes = 0;
        for (int to = 1; to <= page.size(); to++) {
            bytes += page.get(to - 1).weight();
            if (bytes >= BATCH_BYTES || to == page.size()) {
                batches.add(page.subList(from, to));
                from = to;
                bytes = 0;
            }
        }
        return batches;
    }
}
