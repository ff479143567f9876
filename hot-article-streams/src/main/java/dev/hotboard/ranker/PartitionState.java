package dev.hotboard.ranker;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventAge;
import dev.hotboard.events.Text;
import dev.hotboard.ranking.RankingRules;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One partition's ids, tallies and lists. Events wait in memory until {@link #write}, which must run before their
 * offsets are committed; so an article is stored once for each transaction, however many events it had.
 */
final class PartitionState {
    /** An event's age is taken at its arrival, so that a backlog or an outage of up to this length changes no list. */
    private static final Duration MAX_WAIT = Duration.ofDays(1);
    /** A repeat may have waited, an event may be dated ahead of its arrival, and rankers' clocks may differ. */
    private static final Duration ID_MARGIN = MAX_WAIT.plusHours(1);
    /** An older event is history being imported, and says nothing about how fresh the lists are. */
    private static final Duration RECENT = Duration.ofHours(1);

    private static final Logger LOG = LoggerFactory.getLogger(PartitionState.class);

    private final RankingRules rules;
    private final RankerMeters meters;
    private final WriteBudget budget;
    private final long openListBytes;
    private final LoggedStore index;
    private final SeenIds ids;
    private final TallyStore tallies;
    private final ListStore lists;

    private SweepProgress progress;
    private boolean progressIsStored;
    private @Nullable Sweep sweep;
    private LocalDate sweepExpiresBefore = LocalDate.EPOCH;

    private PendingEvents pending = new PendingEvents();
    private long lastOffset;
    private long causedAt;
    private boolean halfWritten;

    /** @param openListBytes the heap that lists may take during a write */
    PartitionState(
            Function<String, LoggedStore> stores,
            RankingRules rules,
            RankerMeters meters,
            WriteBudget budget,
            long openListBytes) {
        this.rules = rules;
        this.meters = meters;
        this.budget = budget;
        this.openListBytes = openListBytes;
        this.index = stores.apply(TallyStore.INDEX);
        this.progress = SweepProgress.read(index, rules);
        this.ids = new SeenIds(stores.apply(SeenIds.STORE));
        this.tallies = new TallyStore(stores.apply(TallyStore.STORE), index, rules);
        this.lists = new ListStore(stores.apply(ListStore.STORE), tallies, rules, progress.generation());
    }

    /** @param waitedMillis how long the event has been on the topic */
    void take(Event event, long offset, long waitedMillis, Instant now) {
        Instant arrival = now.minusMillis(Math.max(0, Math.min(waitedMillis, MAX_WAIT.toMillis())));
        boolean expired = EventAge.isExpired(event, arrival, rules.retentionDays());
        pending.add(new PendingEvents.Arrival(event, expired, ids.offerAsRising(event)));
        lastOffset = offset;
    }

    /** Whether as much waits as one transaction should hold. */
    boolean isFull() {
        return pending.heapBytes() > budget.bytes();
    }

    void write(Instant now) {
        requireWhole();
        if (pending.heapBytes() == 0) {
            return;
        }
        long start = System.nanoTime();
        try {
            change(() -> {
                ListUpdate update = new ListUpdate(lists, tallies, rules, now, openListBytes);
                tallies.forEachBatch(pending.articleIds(), batch -> write(batch, update, now));
                ids.writeRuns(now);
                update.finish(causedAt);
            });
        } catch (RuntimeException | Error failure) {
            budget.noteFailure(pending.heapBytes());
            throw failure;
        }
        budget.noteWrite(pending.heapBytes(), Duration.ofNanos(System.nanoTime() - start));
        pending = new PendingEvents();
        causedAt = 0;
    }

    /** Does a little of the re-ranking and expiry that is due, and tells whether there may be more. */
    boolean upkeep(Instant now) {
        requireWhole();
        LocalDate firstKeptDate = rules.firstKeptDate(now);
        if (sweep == null && (!progress.reranked() || !firstKeptDate.equals(progress.expiredBefore()))) {
            sweep = new Sweep(lists, tallies, !progress.reranked());
            sweepExpiresBefore = firstKeptDate;
        }
        Sweep running = sweep;
        if (running == null) {
            halfWritten = true;
            boolean more = ids.forgetSomeBefore(
                    now.minus(Duration.ofDays(rules.retentionDays())).minus(ID_MARGIN));
            halfWritten = false;
            return more;
        }
        write(now);
        change(() -> {
            if (!running.step(now)) {
                sweep = null;
                progress = progress.swept(sweepExpiresBefore);
                progress.write(index);
            }
        });
        return true;
    }

    private void write(List<OpenTally> batch, ListUpdate update, Instant now) {
        List<OpenTally> changed = new ArrayList<>(batch.size());
        for (OpenTally open : batch) {
            NewIds newIds = new NewIds();
            pending.remove(open.tally().articleId(), arrival -> count(arrival, open, newIds, now));
            if (open.hasChanged()) {
                changed.add(open);
            }
        }
        ids.writePacks(now, lastOffset);
        tallies.write(changed);
        changed.forEach(open -> update.follow(open, causedAt));
    }

    private void count(PendingEvents.Arrival arrival, OpenTally open, NewIds newIds, Instant now) {
        Event event = arrival.event();
        if (!ids.add(arrival, open, newIds)) {
            meters.duplicates().increment();
            if (LOG.isDebugEnabled()) {
                LOG.debug("Dropped a repeat of {} on {}", Text.quote(event.eventId()), Text.quote(event.articleId()));
            }
            return;
        }
        meters.events().increment();
        if (arrival.expired()) {
            meters.expired().increment();
        }
        noteCause(event.occurredAt().toEpochMilli(), now);
        open.take(event, arrival.expired());
        if (ids.hasManyUnpacked()) {
            ids.writePacks(now, lastOffset);
        }
    }

    private void noteCause(long occurredAt, Instant now) {
        if (occurredAt > now.toEpochMilli() - RECENT.toMillis() && (causedAt == 0 || occurredAt < causedAt)) {
            causedAt = occurredAt;
        }
    }

    private void change(Runnable writes) {
        halfWritten = true;
        // No list may carry a generation that the stored progress does not know, or a later one could reuse it.
        if (!progressIsStored) {
            progress.write(index);
            progressIsStored = true;
        }
        writes.run();
        halfWritten = false;
    }

    /** Whatever Kafka Streams makes of a failed write, the transaction that holds half of it must not commit. */
    private void requireWhole() {
        if (halfWritten) {
            throw new IllegalStateException("An earlier write failed; the partition must be restored from Kafka");
        }
    }
}
