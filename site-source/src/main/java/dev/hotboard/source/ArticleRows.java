package dev.hotboard.source;

import dev.hotboard.events.EventDraft;
import dev.hotboard.events.Payload;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Puts an article's description together from its own row and those of its tags, in whatever order they come. */
public final class ArticleRows {
    private final String id;
    private final SortedSet<String> tags = new TreeSet<>();
    private Claim.@Nullable Article article;

    public ArticleRows(String id) {
        this.id = id;
    }

    /** Ignores claims about anything else. Of several rows with the id, the oldest holds. */
    public void add(Claim claim) {
        if (claim instanceof Claim.Tag tag && tag.article().equals(id)) {
            tags.add(tag.tag());
            if (tags.size() > EventDraft.MAX_TAGS) {
                tags.remove(tags.last());
            }
        } else if (claim instanceof Claim.Article row
                && row.id().equals(id)
                && (article == null || precedes(row, article))) {
            article = row;
        }
    }

    private static boolean precedes(Claim.Article one, Claim.Article other) {
        return Comparator.comparingLong(Claim.Article::time)
                        .thenComparing(Claim.Article::toString)
                        .compare(one, other)
                < 0;
    }

    /** Null if the article has no row. */
    public Payload.@Nullable Description description() {
        return article == null
                ? null
                : new Payload.Description(
                        article.title(),
                        article.board(),
                        article.writer(),
                        article.url(),
                        null,
                        List.copyOf(tags),
                        Instant.ofEpochMilli(article.time()));
    }
}
