package dev.hotboard.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.Generation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of row in the ranker's store of lists, whose changelog is copied to Redis. A key is the kind's byte and then
 * a name. The keys of the first release's lists start with a letter.
 */
public enum ListRow {
    /** Under a {@link ListKey}, a {@link StoredTop}. */
    TOP(1),
    /** Under the {@link ListKey} of the site's daily list, a {@link StoredTop} whose top is {@link PublicRows}. */
    PUBLIC_ROWS(2),
    /** Under an article's id, its {@link ArticleCard}. */
    CARD(3),
    /** Under its version, a {@link Generation}. */
    GENERATION(4),
    /** With no name, the {@link PartitionStatus}. The store of tallies has this row too. */
    STATUS(5),
    /** In the store of tallies, an entry of a {@link Directory}. */
    ENTRY(6),
    /** In the store of tallies, under a user's id, a {@link dev.hotboard.history.UserRecord}. */
    USER(7),
    /** In the changelog of tallies, under one of a few numbers, the id of an inquiry and its answer. */
    ANSWER(8),
    /** With no name, the {@link InputPosition}. The changelog of tallies has this row too. */
    POSITION(9);

    private static final List<ListRow> ALL = List.of(values());

    private final char mark;

    ListRow(int mark) {
        this.mark = (char) mark;
    }

    /** Null for a key of the first release, or for an article's id. */
    public static @Nullable ListRow of(byte[] key) {
        return key[0] >= 1 && key[0] <= ALL.size() ? ALL.get(key[0] - 1) : null;
    }

    public static String nameIn(byte[] key) {
        return new String(key, 1, key.length - 1, UTF_8);
    }

    public byte[] key(Object name) {
        return (mark + name.toString()).getBytes(UTF_8);
    }
}
