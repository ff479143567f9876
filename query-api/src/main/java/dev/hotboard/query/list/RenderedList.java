package dev.hotboard.query.list;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.ranking.Entry;
import dev.hotboard.rules.Dimension;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.rules.RankingRule;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The answer to a query whose date is filled in, as ready bytes. Safe for many threads. */
public final class RenderedList {
    private static final int BYTES_AROUND_A_LINE = 512;

    record Body(
            String ranking,
            @Nullable LocalDate date,
            @Nullable String boardId,
            @Nullable Instant asOf,
            @JsonRawValue String articles,
            @Nullable String nextCursor,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String tag,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String writerId) {}

    private final RankingQuery query;
    private final RankingRule rule;
    private final int topSize;
    private final @Nullable Instant asOf;
    private final List<ListedArticle> lines;
    private final Instant renderedAt;
    private final byte[] articles;
    private final byte[] json;
    private final boolean hasCursor;
    private volatile @Nullable String tag;
    private volatile @Nullable String bodyTag;

    RenderedList(
            RankingQuery query, ListOrder order, List<ListedArticle> lines, @Nullable Cursor next, Instant renderedAt) {
        this.query = query;
        this.rule = order.scorer().rule();
        this.topSize = order.generation().rules().settings().topSize();
        this.asOf = order.asOf();
        this.lines = List.copyOf(lines);
        this.renderedAt = renderedAt;
        this.articles = Json.bytes(lines);
        this.json = body(articles, next == null ? null : next.textFor(query));
        this.hasCursor = next != null;
    }

    public RankingRule rule() {
        return rule;
    }

    public List<ListedArticle> lines() {
        return lines;
    }

    /** @deprecated It covers only the built-in rankings, and no filter but one board. */
    @Deprecated
    public ListQuery query() {
        return ListQuery.of(query, topSize);
    }

    /** The {@link #lines} with the fields that the first release had. */
    @SuppressWarnings("deprecation")
    public List<Entry> entries() {
        return lines.stream().map(ListedArticle::asEntry).toList();
    }

    public Instant renderedAt() {
        return renderedAt;
    }

    /** One line of JSON. */
    public InputStream json() {
        return new ByteArrayInputStream(json);
    }

    /**
     * Changes exactly when the page does, and is equal on every instance. The fading of scores is no change, and nor is
     * another cursor.
     */
    public String tag() {
        String known = tag;
        if (known == null) {
            byte[] lasting = fades()
                    ? Json.bytes(lines.stream().map(line -> line.withScore(0)).toList())
                    : articles;
            known = tagOf(fades() || hasCursor ? body(lasting, null) : json);
            tag = known;
        }
        return known;
    }

    /** Covers the cursor too, so that no client keeps one that has expired. */
    String bodyTag() {
        String known = bodyTag;
        if (known == null) {
            known = tagOf(json);
            bodyTag = known;
        }
        return known;
    }

    boolean fades() {
        return rule.halfLife() != null;
    }

    /** The entries alone, as an array. */
    InputStream bareJson() {
        return new ByteArrayInputStream(articles);
    }

    int size() {
        return json.length + articles.length + BYTES_AROUND_A_LINE * lines.size();
    }

    private byte[] body(byte[] entries, @Nullable String cursor) {
        ListFilter filter = query.filter();
        return Json.bytes(new Body(
                query.ranking(),
                query.date(),
                filter.idOf(Dimension.BOARD),
                asOf,
                new String(entries, UTF_8),
                cursor,
                filter.idOf(Dimension.TAG),
                filter.idOf(Dimension.WRITER)));
    }

    static String tagOf(byte[] content) {
        return '"' + UUID.nameUUIDFromBytes(content).toString() + '"';
    }
}
