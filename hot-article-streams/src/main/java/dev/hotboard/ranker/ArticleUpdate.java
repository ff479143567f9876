package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotboard.history.ArticleRecord;
import dev.hotboard.history.Formats;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.rules.CountingTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Changes some articles and brings all that follows from them up to date. Every write to an article goes through here. */
final class ArticleUpdate {
    /** So many articles are read and written together. */
    static final int BATCH = 500;

    /** Events wait for a walk. */
    private static final Duration WALK = Duration.ofMillis(100);

    /**
     * How far a walk has come.
     *
     * @param last the last article that it has done; null if there are no more
     */
    record Walked(int articles, @Nullable String last) {
        byte @Nullable [] next() {
            return last == null ? null : RocksTable.after(last.getBytes(UTF_8));
        }
    }

    private final PartitionStores stores;
    private final Instant now;
    private final Supplier<OpeningBalance.Origin> origin;
    private final Map<CountedGeneration, CountingTime> times = new LinkedHashMap<>();
    private final ListUpdate lists;

    ArticleUpdate(PartitionStores stores, Generations generations, Instant now) {
        this(stores, generations, now, () -> ListStore.NO_CAUSE);
    }

    /** @param causedAt tells when the oldest recent event so far occurred */
    ArticleUpdate(PartitionStores stores, Generations generations, Instant now, LongSupplier causedAt) {
        this.stores = stores;
        this.now = now;
        this.origin = generations::origin;
        this.lists = new ListUpdate(stores.lists(), now, causedAt);
        generations
                .all()
                .forEach(generation ->
                        times.put(generation, new CountingTime(generation.rules(), now, generation.asOf)));
    }

    /**
     * Changes these articles. One that a generation has not counted yet is counted now if its history is short, and is else
     * left to the {@link Recount}.
     *
     * @param articleIds distinct, and best sorted, since RocksDB reads and writes sorted keys several times faster
     */
    void apply(List<String> articleIds, Consumer<OpenArticle> change) {
        for (int from = 0; from < articleIds.size(); from += BATCH) {
            List<String> batch = articleIds.subList(from, Math.min(from + BATCH, articleIds.size()));
            List<byte @Nullable []> stored = stores.articles().getAll(batch);
            for (int i = 0; i < batch.size(); i++) {
                apply(batch.get(i), stored.get(i), false, change);
            }
        }
        flush();
        lists.save();
    }

    /** Changes articles from the head of the queue until its time is up. */
    void applyWhileQuick(Deque<String> articleIds, Consumer<OpenArticle> change) {
        long start = System.nanoTime();
        while (!articleIds.isEmpty() && System.nanoTime() - start < WALK.toNanos()) {
            String id = articleIds.remove();
            apply(id, stores.articles().getAll(List.of(id)).get(0), false, change);
        }
        flush();
        lists.save();
    }

    /** Opens these articles without their counts, and writes nothing. */
    void read(List<String> articleIds, Consumer<OpenArticle> reader) {
        List<byte @Nullable []> stored = stores.articles().getAll(articleIds);
        for (int i = 0; i < articleIds.size(); i++) {
            reader.accept(open(articleIds.get(i), stored.get(i), recordOf(stored.get(i))));
        }
    }

    private ArticleRecord recordOf(byte @Nullable [] stored) {
        return stored == null ? ArticleRecord.UNKNOWN : ArticleRecord.read(stored, origin);
    }

    private OpenArticle open(String id, byte @Nullable [] stored, ArticleRecord record) {
        return new OpenArticle(
                id, record, stored != null && !Formats.isReleased(stored), stores.pages(), stores.users(), now);
    }

    /** Changes one article after the other from a key on, until its time is up, and counts each under every generation. */
    Walked walk(byte[] from, Consumer<OpenArticle> change) {
        Walked walked = walkOn(from, change);
        flush();
        lists.save();
        return walked;
    }

    /** A walk that lists the articles under a new generation, and leaves its lists {@linkplain UnsavedLists unsaved}. */
    Walked recount(byte[] from, CountedGeneration generation) {
        // After a crash, an article may have its counts although its lists were not saved.
        Walked walked = walkOn(from, article -> article.relist(generation));
        flush();
        lists.saveAllButRecounted();
        return walked;
    }

    private Walked walkOn(byte[] from, Consumer<OpenArticle> change) {
        long start = System.nanoTime();
        Walked walked = new Walked(0, null);
        for (byte[] next = from; next != null; next = walked.next()) {
            List<StoreRow> rows = stores.articles().rowsFrom(next, BATCH);
            for (StoreRow row : rows) {
                walked = new Walked(walked.articles + 1, new String(row.key(), UTF_8));
                apply(requireNonNull(walked.last), row.value(), true, change);
                if (System.nanoTime() - start > WALK.toNanos()) {
                    return walked;
                }
            }
            walked = rows.size() < BATCH ? new Walked(walked.articles, null) : walked;
        }
        return walked;
    }

    private void apply(String id, byte @Nullable [] stored, boolean countsLongHistory, Consumer<OpenArticle> change) {
        ArticleRecord record = recordOf(stored);
        OpenArticle article = open(id, stored, record);
        times.forEach((generation, time) -> {
            if (countsLongHistory
                    || record.tail().pagedUpTo() == null
                    || record.summary().counts().containsKey(generation.version())) {
                article.countIn(
                        generation, time, departure -> stores.departures().add(generation.version(), id, departure));
            }
        });
        change.accept(article);
        if (article.hasChanged()) {
            stores.articles().write(article);
            stores.userIndex().add(id, article.newUsers());
            stores.directories().follow(id, article.indexedAs().facts(), article.facts());
            article.tallies().forEach(tally -> tally.counter().handOverDepartures());
            lists.follow(article);
        }
    }

    private void flush() {
        stores.pages().flush();
        stores.articles().flush();
        stores.departures().flush();
        stores.userIndex().flush();
        stores.directories().flush();
    }
}
