package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.history.ArticleRecord;
import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.Formats;
import dev.hotboard.lists.ListRow;
import dev.hotboard.rules.CandidateRange;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A partition's articles, each with its facts, its counts and the tail of its history. Two indexes find them by creation
 * time and by their last active day. Those are not logged but follow from the rows, and may name an article twice.
 */
final class ArticleStore {
    static final String STORE = "tallies";

    private static final long DAY_MILLIS = 86_400_000;

    /** No id starts with a control character, so the articles come after these and the kinds of {@link ListRow}. */
    private static final byte BY_CREATION = 1;

    private static final byte BY_ACTIVITY = 2;
    private static final byte[] FIRST_ARTICLE = {' '};
    private static final int ROWS_PER_ARTICLE = 3;

    private final LoggedStore store;
    private final List<StoreRow> unwritten = new ArrayList<>();
    private final List<StoreRow> unwrittenIndex = new ArrayList<>();

    /** Some ids, and the key from which the next ones are found; null at the end. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record IdPage(List<String> ids, byte @Nullable [] next) {}

    ArticleStore(LoggedStore store) {
        this.store = store;
    }

    static void restore(RocksTable table, List<StoreRow> records) {
        List<StoreRow> rows = new ArrayList<>(records);
        for (StoreRow record : records) {
            if (ListRow.of(record.key()) == null && !Formats.isReleased(record.value())) {
                index(
                        rows,
                        record.key(),
                        ArticleSummary.UNKNOWN,
                        ArticleSummary.read(ArticleRecord.summaryIn(record.value())));
            }
        }
        table.write(rows);
    }

    /** The stored values in the order of the ids, with null for an unknown article. */
    List<byte @Nullable []> getAll(List<String> articleIds) {
        return store.table()
                .getAll(articleIds.stream().map(id -> id.getBytes(UTF_8)).toList());
    }

    /** Of stored articles. One that is still as the first release wrote it is in no list, and is given as unknown. */
    List<ArticleSummary> summariesOf(List<String> articleIds) {
        flush();
        return getAll(articleIds).stream()
                .map(value -> value == null || Formats.isReleased(value)
                        ? ArticleSummary.UNKNOWN
                        : ArticleSummary.read(ArticleRecord.summaryIn(value)))
                .toList();
    }

    /** Writes wait until {@link #flush}, or until they are many. */
    void write(OpenArticle article) {
        byte[] key = article.id().getBytes(UTF_8);
        ArticleRecord record = article.toRecord();
        unwritten.add(new StoreRow(key, record.toBytes()));
        index(unwrittenIndex, key, article.indexedAs(), record.summary());
        if (unwritten.size() >= ArticleUpdate.BATCH) {
            flush();
        }
    }

    void flush() {
        unwrittenIndex.sort(StoreRow.BY_KEY);
        store.table().write(unwrittenIndex);
        store.write(unwritten);
        unwrittenIndex.clear();
        unwritten.clear();
    }

    /** For a row that is no article. */
    void writeOther(StoreRow row) {
        store.write(List.of(row));
    }

    /** @param from no bytes for the first page */
    List<StoreRow> rowsFrom(byte[] from, int limit) {
        return store.table().scan(from.length == 0 ? FIRST_ARTICLE : from, RocksTable.END, limit);
    }

    /** @param from no bytes for the first page */
    IdPage within(CandidateRange range, byte[] from, int limit) {
        byte[] start;
        byte[] end;
        if (range instanceof CandidateRange.Created created) {
            start = indexKey(BY_CREATION, created.from(), StoreRow.NO_BYTES);
            end = indexKey(BY_CREATION, created.before(), StoreRow.NO_BYTES);
        } else {
            start = indexKey(BY_ACTIVITY, dayOf(((CandidateRange.ActiveSince) range).from()), StoreRow.NO_BYTES);
            end = indexKey(BY_ACTIVITY, Long.MAX_VALUE, StoreRow.NO_BYTES);
        }
        return page(from.length == 0 ? start : from, end, limit);
    }

    long estimateArticles() {
        return store.table().estimateRows() / ROWS_PER_ARTICLE;
    }

    /** The UTC day of a time in Unix milliseconds. Days before 1970 count as its second, since 0 stands for none. */
    static long dayOf(long time) {
        return Math.max(1, Math.floorDiv(time, DAY_MILLIS));
    }

    private IdPage page(byte[] from, byte[] to, int limit) {
        int idStart = 1 + Long.BYTES;
        List<byte[]> keys = store.table().keys(from, to, limit);
        return new IdPage(
                keys.stream()
                        .map(key -> new String(key, idStart, key.length - idStart, UTF_8))
                        .toList(),
                keys.size() < limit ? null : RocksTable.after(keys.get(limit - 1)));
    }

    private static void index(List<StoreRow> rows, byte[] articleId, ArticleSummary before, ArticleSummary after) {
        move(rows, BY_CREATION, articleId, creationOf(before), creationOf(after));
        move(rows, BY_ACTIVITY, articleId, activityOf(before), activityOf(after));
    }

    private static void move(
            List<StoreRow> rows, byte index, byte[] articleId, @Nullable Long from, @Nullable Long to) {
        if (from != null && !from.equals(to)) {
            rows.add(StoreRow.deletion(indexKey(index, from, articleId)));
        }
        if (to != null && !to.equals(from)) {
            rows.add(StoreRow.presence(indexKey(index, to, articleId)));
        }
    }

    private static @Nullable Long creationOf(ArticleSummary article) {
        return article.facts().core().created() == null ? null : article.facts().createdAt();
    }

    private static @Nullable Long activityOf(ArticleSummary article) {
        return article.lastActiveDay() == 0 ? null : article.lastActiveDay();
    }

    private static byte[] indexKey(byte index, long time, byte[] articleId) {
        return ByteBuffer.allocate(1 + Long.BYTES + articleId.length)
                .put(index)
                .putLong(time ^ Long.MIN_VALUE)
                .put(articleId)
                .array();
    }
}
