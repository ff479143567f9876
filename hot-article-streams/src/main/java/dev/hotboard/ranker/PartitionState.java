package dev.hotboard.ranker;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.history.Formats;
import dev.hotboard.history.Inquiry;
import dev.hotboard.history.Pushes;
import dev.hotboard.history.Step;
import dev.hotboard.lists.ListRow;
import dev.hotboard.ranking.Weights;
import dev.hotboard.ruleslog.RulesState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;

/**
 * One partition's history, counts and lists. Events wait in memory until {@link #write}, which must run before their
 * offsets are committed; so an article is stored once for each transaction, however many events it had.
 */
final class PartitionState {
    private static final int ANSWER_KEYS = 64;

    private final PartitionStores stores;
    private final Supplier<RulesState> log;
    private final RankerMeters meters;
    private final WriteBudget budget;
    private final Generations generations;
    private final MinuteTick tick;
    private final Refill refill;

    /** The most urgent first. */
    private final List<Chore> chores;

    private PendingEvents pending = new PendingEvents();
    private boolean halfWritten;

    /** @param log the rules as this process has last read them */
    PartitionState(PartitionStores stores, Supplier<RulesState> log, RankerMeters meters, WriteBudget budget) {
        this.stores = stores;
        this.log = log;
        this.meters = meters;
        this.budget = budget;
        this.generations = new Generations(stores);
        this.tick = new MinuteTick(stores, generations, meters.ticks());
        this.refill = new Refill(stores, generations, meters.refills());
        this.chores = List.of(
                tick,
                refill,
                new ExclusionWalk(stores, generations),
                new Recount(stores, generations),
                new Cleanup(stores, generations),
                new Sweep(stores, generations, this::historyLimit),
                new SegmentRoll(stores));
    }

    /** @param waitedMillis how long the event has been on the topic */
    void take(Event event, boolean hasRowId, long waitedMillis, Instant now) {
        Instant arrival = now.minusMillis(Math.max(0, Math.min(waitedMillis, HistoryLimit.MAX_WAIT.toMillis())));
        Step step = Step.of(event);
        boolean isTooOld =
                step.key() == null && step.occurredAt() < historyLimit().startAt(arrival);
        pending.add(event, isTooOld ? step.inTotalsOnly() : step, hasRowId);
    }

    /** Takes an event about a user, or a line for the admins' log. */
    void takeModeration(Event event) {
        if (event.payload() instanceof Payload.AdminAction action) {
            stores.directories().log(event, action);
        } else {
            stores.users().take(event);
        }
    }

    /** The answer holds the events that came before it. It takes the place of an earlier one in the changelog. */
    void answer(Inquiry inquiry, Instant now) {
        write(now);
        generations.follow(log.get(), now);
        Weights weights = log.get().settings().orElseThrow().weights();
        Pushes pushes = new PushCount(stores, new ArticleUpdate(stores, generations, now), weights).answer(inquiry);
        stores.articles()
                .writeOther(new StoreRow(
                        ListRow.ANSWER.key(Math.floorMod(inquiry.id().hashCode(), ANSWER_KEYS)),
                        Formats.writer(1_024)
                                .text(inquiry.id())
                                .bytes(pushes.toBytes())
                                .toArray()));
    }

    boolean hasPending() {
        return pending.heapBytes() > 0;
    }

    /** Whether as much waits as one transaction should hold. */
    boolean isFull() {
        return pending.heapBytes() > budget.bytes();
    }

    void write(Instant now) {
        requireWhole();
        if (!hasPending()) {
            return;
        }
        long start = System.nanoTime();
        try {
            halfWritten = true;
            generations.follow(log.get(), now);
            EventCounting counting = new EventCounting(pending, stores.released(), meters, now);
            new ArticleUpdate(stores, generations, now, counting::causedAt)
                    .apply(pending.sortedArticleIds(), counting::count);
            counting.report();
            refill.tryAtOnce(now);
            halfWritten = false;
        } catch (RuntimeException | Error failure) {
            budget.noteFailure(pending.heapBytes());
            throw failure;
        }
        budget.noteWrite(pending.heapBytes(), Duration.ofNanos(System.nanoTime() - start));
        pending = new PendingEvents();
    }

    /** Takes a step of the most urgent work that no event has asked for, and tells whether there was any. */
    boolean upkeep(Instant now) {
        requireWhole();
        halfWritten = true;
        boolean worked = generations.follow(log.get(), now);
        // Ticks that fill whole minutes must leave room to count the lighter rules that would end them.
        int first = tick.isSlow(now) && now.getEpochSecond() % 2 == 1 ? 1 : 0;
        for (int i = 0; !worked && i < chores.size(); i++) {
            worked = chores.get((first + i) % chores.size()).step(now);
        }
        if (worked) {
            refill.tryAtOnce(now);
            generations.save();
        }
        halfWritten = false;
        return worked;
    }

    private HistoryLimit historyLimit() {
        return new HistoryLimit(log.get().historyDays());
    }

    /** Whatever Kafka Streams makes of a failed write, the transaction that holds half of it must not commit. */
    private void requireWhole() {
        if (halfWritten) {
            throw new IllegalStateException("An earlier write failed; the partition must be restored from Kafka");
        }
    }
}
