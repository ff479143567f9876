package dev.hotboard.app.exporter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotboard.app.importer.DiskSort;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.history.ArticleRecord;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.PageKey;
import dev.hotboard.history.Step;
import dev.hotboard.history.StepFormat;
import dev.hotboard.history.UserRecord;
import dev.hotboard.lists.Directory;
import dev.hotboard.lists.ListRow;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One partition's articles and pages, sorted by article on disk.
 *
 * <p>The two come from two topics, which cannot be read at one instant. So the pages are read, then the articles, and then
 * the pages that were written meanwhile. An article's record decides which ids are in its tail and which in pages, so a
 * step that has moved since is taken once. A {@code SIGNAL_SET} may have left its page since, for a tail that was not
 * read; therefore settings are taken from every version of a page since the first reading.
 */
final class PartitionCopy {
    private static final byte[] REMOVED = {};

    private static final String LOG = Directory.LOG + ":";

    private final Map<String, UserRecord> users = new TreeMap<>();
    private final Map<String, Event> log = new TreeMap<>();
    private final DiskSort sort;
    private long latePages;
    private Map.@Nullable Entry<byte[], byte[]> ahead;

    PartitionCopy(DiskSort sort) {
        this.sort = sort;
    }

    /** A page from before the articles were read; null removes it. */
    void putPage(byte[] key, byte @Nullable [] value) {
        put(key, 0, value);
    }

    /** A record of the store of tallies; null removes it. */
    void putArticle(byte[] key, byte @Nullable [] value) {
        ListRow kind = ListRow.of(key);
        if (kind == null) {
            put(PageKey.prefix(new String(key, UTF_8)), 0, value);
        } else if (kind == ListRow.USER) {
            users.put(ListRow.nameIn(key), UserRecord.read(requireNonNull(value)));
        } else if (kind == ListRow.ENTRY && value != null && ListRow.nameIn(key).startsWith(LOG)) {
            String name = ListRow.nameIn(key).substring(LOG.length());
            String[] line = Directory.textIn(value).split("\t", 2);
            log.put(
                    name,
                    new Event(
                            Directory.idIn(name),
                            EventType.ADMIN_ACTED,
                            line[1],
                            Directory.timeIn(name),
                            new Payload.AdminAction(line[0])));
        }
    }

    void putLatePage(byte[] key, byte @Nullable [] value) {
        put(key, ++latePages, value);
    }

    /** @param origin asked for if the first release wrote an article */
    void replay(Supplier<OpeningBalance.Origin> origin, ArticleListener listener) {
        users.forEach(listener::user);
        log.values().forEach(listener::adminActed);
        ahead = sort.next();
        while (ahead != null) {
            Map.Entry<byte[], byte[]> first = take();
            String articleId = PageKey.articleIdIn(first.getKey());
            byte[] prefix = PageKey.prefix(articleId);
            // Pages without a record belong to an article that is newer than the reading.
            if (Arrays.equals(keyOf(first), prefix) && first.getValue().length > 0) {
                ArticleRecord article = ArticleRecord.read(first.getValue(), origin);
                listener.begin(articleId, article.summary());
                replayPages(articleId, article.tail().pagedUpTo(), listener);
                article.tail().steps().forEach(listener::step);
                listener.end();
            }
        }
    }

    private void replayPages(String articleId, @Nullable PackedId pagedUpTo, ArticleListener listener) {
        while (ahead != null && PageKey.articleIdIn(ahead.getKey()).equals(articleId)) {
            for (Step step : takePage()) {
                if (pagedUpTo != null && step.id().compareTo(pagedUpTo) <= 0) {
                    listener.step(step);
                }
            }
        }
    }

    /** The steps of a page's last version, and the settings of its earlier ones. */
    private Set<Step> takePage() {
        byte[] key = keyOf(requireNonNull(ahead));
        Set<Step> steps = new LinkedHashSet<>();
        while (ahead != null && Arrays.equals(keyOf(ahead), key)) {
            byte[] value = take().getValue();
            steps.removeIf(step -> step.key() == null);
            steps.addAll(value.length == 0 ? List.of() : StepFormat.read(value));
        }
        return steps;
    }

    private Map.Entry<byte[], byte[]> take() {
        Map.Entry<byte[], byte[]> taken = requireNonNull(ahead);
        ahead = sort.next();
        return taken;
    }

    private void put(byte[] key, long version, byte @Nullable [] value) {
        sort.add(
                ByteBuffer.allocate(key.length + Long.BYTES)
                        .put(key)
                        .putLong(version)
                        .array(),
                value == null ? REMOVED : value);
    }

    private static byte[] keyOf(Map.Entry<byte[], byte[]> entry) {
        return Arrays.copyOf(entry.getKey(), entry.getKey().length - Long.BYTES);
    }
}
