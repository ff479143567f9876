package dev.hotboard.ranker;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventAge;
import dev.hotboard.events.Payload;
import dev.hotboard.ranking.RankingRules;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One partition's ids, tallies and lists. Events change only memory until {@link #write}, which must run before their
 * offsets are committed; so an article is stored once for each transaction, however many events it had.
 */
final class PartitionState {
    /** An event's age is taken at its arrival, so that a backlog or an outage of up to this length changes no list. */
    private static final Duration MAX_WAIT = Duration.ofDays(1);
    /** A repeat may have waited, an event may be dated ahead of its arrival, and rankers' clocks may differ. */
    private static final Duration ID_MARGIN = MAX_WAIT.plusHours(1);
    /** An older event is history being imported, and says nothing about how fresh the lists are. */
    private static final Duration RECENT = Duration.ofHours(1);

    private static final int HEAP_PER_ID = 140;
    private static final int HEAP_PER_TALLY = 700;
    private static final int HEAP_PER_STORED_BYTE = 4;

    enum Outcome {
        COUNTED,
        COUNTED_IN_TOTALS_ONLY,
        DUPLICATE
    }

    private final boolean dropsDuplicates = !"off".equals(System.getProperty("hotboard.test.dedup"));
    private final RankingRules rules;
    private final LoggedStore index;
    private final SeenIds ids;
    private final Tallies tallies;
    private final Lists lists;

    private Bookmark bookmark;
    private boolean bookmarkIsStored;
    private @Nullable Sweep sweep;
    private LocalDate sweepExpiresBefore = LocalDate.EPOCH;

    private Map<String, OpenTally> unwritten = new HashMap<>();
    private long unwrittenBytes;
    private long lastOffset;
    private long causedAt;
    private boolean halfWritten;

    PartitionState(Function<String, LoggedStore> stores, RankingRules rules) {
        this.rules = rules;
        this.index = stores.apply(Tallies.INDEX);
        this.bookmark = Bookmark.read(index, rules);
        this.ids = new SeenIds(stores.apply(SeenIds.STORE));
        this.tallies = new Tallies(stores.apply(Tallies.STORE), index, rules);
        this.lists = new Lists(stores.apply(Lists.STORE), tallies, rules, bookmark.generation());
    }

    /** @param waitedMillis how long the event has been on the topic */
    Outcome take(Event event, long offset, long waitedMillis, Instant now) {
        OpenTally known = unwritten.get(event.articleId());
        OpenTally open = known != null ? known : tallies.open(event.articleId());
        if (dropsDuplicates && !ids.add(event.eventId(), open)) {
            return Outcome.DUPLICATE;
        }
        if (known == null) {
            unwritten.put(event.articleId(), open);
            unwrittenBytes += HEAP_PER_TALLY + (long) HEAP_PER_STORED_BYTE * open.storedBytes();
        }
        unwrittenBytes += HEAP_PER_ID;
        lastOffset = offset;
        noteCause(event.occurredAt().toEpochMilli(), now);
        Instant arrival = now.minusMillis(Math.max(0, Math.min(waitedMillis, MAX_WAIT.toMillis())));
        if (EventAge.isExpired(event, arrival, rules.retentionDays())) {
            open.tally().countInTotalsOnly(event);
            return Outcome.COUNTED_IN_TOTALS_ONLY;
        }
        if (event.type().isEngagement()) {
            open.count(event);
        } else {
            open.describe(event);
        }
        if (event.payload() instanceof Payload.Description text) {
            int characters =
                    text.title().length() + Objects.toString(text.url(), "").length();
            unwrittenBytes += (long) HEAP_PER_STORED_BYTE * characters;
        }
        return Outcome.COUNTED;
    }

    /** An estimate of the heap that {@link #write} would free. */
    long unwrittenBytes() {
        return unwrittenBytes;
    }

    void write(Instant now) {
        requireWhole();
        if (unwritten.isEmpty()) {
            return;
        }
        List<OpenTally> changed = new ArrayList<>(unwritten.values());
        changed.sort(Comparator.comparing(open -> open.tally().articleId()));
        change(() -> {
            ids.write(changed, now, lastOffset);
            tallies.write(changed);
            lists.update(changed, now, causedAt);
        });
        unwritten = new HashMap<>();
        unwrittenBytes = 0;
        causedAt = 0;
    }

    /** Does a little of the re-ranking and expiry that is due, and tells whether there may be more. */
    boolean upkeep(Instant now) {
        requireWhole();
        LocalDate firstKeptDate = rules.firstKeptDate(now);
        if (sweep == null && (!bookmark.reranked() || !firstKeptDate.equals(bookmark.expiredBefore()))) {
            sweep = new Sweep(lists, tallies, !bookmark.reranked());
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
                bookmark = bookmark.swept(sweepExpiresBefore);
                bookmark.write(index);
            }
        });
        return true;
    }

    private void noteCause(long occurredAt, Instant now) {
        if (occurredAt > now.toEpochMilli() - RECENT.toMillis() && (causedAt == 0 || occurredAt < causedAt)) {
            causedAt = occurredAt;
        }
    }

    private void change(Runnable writes) {
        halfWritten = true;
        // No list may carry a generation that the stored bookmark does not know, or a later one could reuse it.
        if (!bookmarkIsStored) {
            bookmark.write(index);
            bookmarkIsStored = true;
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
