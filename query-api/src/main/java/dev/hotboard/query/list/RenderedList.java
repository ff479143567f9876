package dev.hotboard.query.list;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.ranking.Entry;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The answer to a query whose date is filled in, as ready bytes. Safe for many threads. */
public final class RenderedList {
    record Body(
            String ranking,
            @Nullable LocalDate date,
            @Nullable String boardId,
            @JsonRawValue String articles) {}

    private final ListQuery query;
    private final List<Entry> entries;
    private final Instant renderedAt;
    private final byte[] articles;
    private final byte[] json;
    private volatile @Nullable String tag;

    RenderedList(ListQuery query, List<Entry> entries, Instant renderedAt) {
        this.query = query;
        this.entries = entries.stream().limit(query.limit()).toList();
        this.renderedAt = renderedAt;
        this.articles = Json.bytes(this.entries.stream().map(EntryJson::of).toList());
        this.json = Json.bytes(
                new Body(query.ranking().label(), query.date(), query.boardId(), new String(articles, UTF_8)));
    }

    public ListQuery query() {
        return query;
    }

    public List<Entry> entries() {
        return entries;
    }

    public Instant renderedAt() {
        return renderedAt;
    }

    /** One line of JSON. */
    public InputStream json() {
        return new ByteArrayInputStream(json);
    }

    /** Changes exactly when the list does, and is equal on every instance. The fading of scores is no change. */
    public String tag() {
        String known = tag;
        if (known == null) {
            byte[] lasting = query.ranking().isDated()
                    ? json
                    : Json.bytes(entries.stream()
                            .map(entry -> EntryJson.of(entry, 0))
                            .toList());
            known = '"' + UUID.nameUUIDFromBytes(lasting).toString() + '"';
            tag = known;
        }
        return known;
    }

    /** The entries alone, as an array. */
    InputStream bareJson() {
        return new ByteArrayInputStream(articles);
    }

    int size() {
        return json.length + articles.length;
    }
}
