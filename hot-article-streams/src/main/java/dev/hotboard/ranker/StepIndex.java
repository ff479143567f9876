package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotboard.history.Formats;
import dev.hotboard.history.Step;
import dev.hotboard.history.StepFormat;
import dev.hotboard.ranking.BytesOut;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the paged steps of one user, or of one key, without reading all of an article's pages. An article's index for a
 * signal is built when it is first needed. It lies beside the pages in RocksDB, and is not logged.
 */
final class StepIndex {
    /** No article's id starts with these. */
    private static final char ROWS = 1;

    private static final char BUILT = 2;
    private static final int ROWS_AT_ONCE = 20_000;

    /** What a signal's steps are found by. */
    enum By {
        USER,
        KEY;

        @Nullable
        String subjectOf(Step step) {
            return this == KEY ? step.key() : Objects.toString(step.userId(), null);
        }

        private String indexFor(String signal) {
            return name().charAt(0) + signal;
        }
    }

    private final RocksTable table;

    StepIndex(RocksTable table) {
        this.table = table;
    }

    /** @param pages hands over each of the article's paged steps */
    void require(String articleId, By by, String signal, Consumer<Consumer<Step>> pages) {
        List<String> built = new ArrayList<>(builtFor(articleId));
        if (built.contains(by.indexFor(signal))) {
            return;
        }
        List<StoreRow> rows = new ArrayList<>();
        pages.accept(step -> {
            if (signal.equals(step.signal()) && by.subjectOf(step) != null) {
                add(rows, new StoreRow(keyOf(articleId, by, step), StepFormat.write(List.of(step))));
            }
        });
        built.add(by.indexFor(signal));
        BytesOut names = Formats.writer(32);
        Formats.writeTexts(names, built);
        rows.add(new StoreRow(builtKey(articleId), names.toArray()));
        write(rows);
    }

    /** The steps of one user or key, or with null those of all, one after the other. */
    void forEach(String articleId, By by, String signal, @Nullable String subject, Consumer<Step> action) {
        String prefix = prefixOf(articleId, by, signal) + (subject == null ? "" : subject + '\0');
        table.forEach(
                prefix.getBytes(UTF_8),
                row -> action.accept(StepFormat.read(row.value()).get(0)));
    }

    /** Keeps the indexes that the article has in step with its pages. */
    void update(String articleId, List<Step> entered, List<Step> left) {
        List<String> built = builtFor(articleId);
        List<StoreRow> rows = new ArrayList<>();
        for (By by : built.isEmpty() ? List.<By>of() : List.of(By.values())) {
            Predicate<Step> isIndexed = step ->
                    step.signal() != null && by.subjectOf(step) != null && built.contains(by.indexFor(step.signal()));
            left.stream().filter(isIndexed).forEach(step -> add(rows, StoreRow.deletion(keyOf(articleId, by, step))));
            entered.stream()
                    .filter(isIndexed)
                    .forEach(step ->
                            add(rows, new StoreRow(keyOf(articleId, by, step), StepFormat.write(List.of(step)))));
        }
        write(rows);
    }

    void drop(String articleId) {
        if (!builtFor(articleId).isEmpty()) {
            table.write(List.of(StoreRow.deletion(builtKey(articleId))));
            table.deleteAll((ROWS + articleId + '\0').getBytes(UTF_8));
        }
    }

    private List<String> builtFor(String articleId) {
        byte[] names = table.get(builtKey(articleId));
        return names == null ? List.of() : Formats.readTexts(Formats.reader(names));
    }

    private void add(List<StoreRow> rows, StoreRow row) {
        rows.add(row);
        if (rows.size() >= ROWS_AT_ONCE) {
            write(rows);
        }
    }

    private void write(List<StoreRow> rows) {
        rows.sort(StoreRow.BY_KEY);
        table.write(rows);
        rows.clear();
    }

    private static byte[] builtKey(String articleId) {
        return (BUILT + articleId).getBytes(UTF_8);
    }

    private static String prefixOf(String articleId, By by, String signal) {
        return ROWS + articleId + '\0' + by.indexFor(signal) + '\0';
    }

    private static byte[] keyOf(String articleId, By by, Step step) {
        return (prefixOf(articleId, by, requireNonNull(step.signal())) + by.subjectOf(step) + '\0' + step.id())
                .getBytes(UTF_8);
    }
}
