package dev.hotboard.ranker;

import dev.hotboard.history.PackedId;
import dev.hotboard.history.PageKey;
import dev.hotboard.history.Step;
import dev.hotboard.history.StepFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The pages of the articles whose history is longer than a tail. Writes wait until {@link #flush}, or until they are many. */
final class PageStore {
    static final String STORE = "history";

    private static final int BYTES_AT_ONCE = 256 << 10;

    private final LoggedStore store;
    private final StepIndex index;
    private final List<StoreRow> unwritten = new ArrayList<>();
    private int unwrittenBytes;

    /** Steps sorted by id: those after the page before, and up to the id in the key. */
    static final class Page {
        private final byte[] key;
        private final PackedId lastId;
        private final List<Step> steps;

        private Page(byte[] key, List<Step> steps) {
            this.key = key;
            this.lastId = PageKey.lastIdIn(key);
            this.steps = steps;
        }

        byte[] key() {
            return key;
        }

        List<Step> steps() {
            return steps;
        }

        boolean reaches(Step step) {
            return step.id().compareTo(lastId) <= 0;
        }
    }

    PageStore(LoggedStore store) {
        this.store = store;
        this.index = new StepIndex(store.table());
    }

    static void restore(RocksTable table, List<StoreRow> records) {
        table.write(records);
        records.stream().map(page -> PageKey.articleIdIn(page.key())).distinct().forEach(new StepIndex(table)::drop);
    }

    StepIndex index() {
        return index;
    }

    /** The page that the id belongs into. It must not be above {@code pagedUpTo}. */
    Page pageFor(String articleId, PackedId id, PackedId pagedUpTo) {
        List<StoreRow> found =
                store.table().scan(PageKey.of(articleId, id), RocksTable.endOf(PageKey.prefix(articleId)), 1);
        return found.isEmpty() ? new Page(PageKey.of(articleId, pagedUpTo), List.of()) : read(found.get(0));
    }

    void forEach(String articleId, Consumer<Page> action) {
        store.table().forEach(PageKey.prefix(articleId), row -> action.accept(read(row)));
    }

    /** With no steps, it removes the page. */
    void write(byte[] key, List<Step> steps) {
        StoreRow row = steps.isEmpty() ? StoreRow.deletion(key) : new StoreRow(key, StepFormat.write(steps));
        unwritten.add(row);
        unwrittenBytes += row.size();
        if (unwrittenBytes > BYTES_AT_ONCE) {
            flush();
        }
    }

    void flush() {
        store.write(unwritten);
        unwritten.clear();
        unwrittenBytes = 0;
    }

    private static Page read(StoreRow row) {
        return new Page(row.key(), StepFormat.read(row.value()));
    }
}
