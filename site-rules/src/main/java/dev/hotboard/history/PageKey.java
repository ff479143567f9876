package dev.hotboard.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** The key of a page of steps, in the ranker's store of history and in its changelog: the article, 0, the last id. */
public final class PageKey {
    private PageKey() {}

    /** What the keys of all the article's pages start with. */
    public static byte[] prefix(String articleId) {
        return (articleId + '\0').getBytes(UTF_8);
    }

    public static byte[] of(String articleId, PackedId upTo) {
        byte[] prefix = prefix(articleId);
        byte[] id = upTo.toKey();
        return ByteBuffer.allocate(prefix.length + id.length)
                .put(prefix)
                .put(id)
                .array();
    }

    public static String articleIdIn(byte[] key) {
        return new String(key, 0, endOfArticleId(key), UTF_8);
    }

    public static PackedId lastIdIn(byte[] key) {
        return PackedId.ofKey(ByteBuffer.wrap(key).position(endOfArticleId(key) + 1));
    }

    private static int endOfArticleId(byte[] key) {
        int end = 0;
        while (key[end] != 0) {
            end++;
        }
        return end;
    }
}
