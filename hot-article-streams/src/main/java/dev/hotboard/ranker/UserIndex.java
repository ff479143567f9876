package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.history.Formats;
import dev.hotboard.history.PackedId;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Finds the articles that a user has written or given anything, by a hash of the user's id; so it may name others too. Rows
 * are only ever added, and never read for that. Live traffic gets a row for each user and article. In a backlog that would
 * cost more than the counting, so there the users of one bucket share a row.
 */
final class UserIndex {
    private static final byte PREFIX = 'u';
    private static final int BUCKET_BITS = 10;
    private static final int FEWEST_SHARING = 4;
    private static final int MOST_SHARING = 4_096;
    private static final byte[] PRESENT = Formats.writer(1).toArray();

    /** Some articles, and the key from which the next ones are found; null at the end. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Page(List<String> articleIds, byte @Nullable [] next) {}

    private final LoggedStore schedule;
    private final List<PackedId> articles = new ArrayList<>();
    /** Each is a user's hash, and then the place of an article in {@link #articles}. */
    private long[] unwritten = new long[64];

    private int count;

    UserIndex(LoggedStore schedule) {
        this.schedule = schedule;
    }

    /** Part of the stored format. It is never negative. */
    static int hashOf(PackedId user) {
        String text = user.text();
        long mixed = (text == null ? user.number() ^ user.rest() : text.hashCode()) * 0x9e3779b97f4a7c15L;
        return (int) (((mixed ^ (mixed >>> 32)) * 0x9e3779b97f4a7c15L) >>> 33);
    }

    /** Waits until {@link #flush}. */
    void add(String articleId, List<PackedId> users) {
        if (users.isEmpty()) {
            return;
        }
        if (count + users.size() > unwritten.length) {
            unwritten = Arrays.copyOf(unwritten, 2 * (count + users.size()));
        }
        for (PackedId user : users) {
            unwritten[count++] = (long) hashOf(user) << Integer.SIZE | articles.size();
        }
        articles.add(PackedId.of(articleId));
    }

    void flush() {
        Arrays.sort(unwritten, 0, count);
        List<StoreRow> rows = new ArrayList<>();
        for (int from = 0, to = 0; from < count; from = to) {
            while (to < count && to - from < MOST_SHARING && bucketOf(hashAt(to)) == bucketOf(hashAt(from))) {
                to++;
            }
            if (to - from >= FEWEST_SHARING) {
                rows.add(sharedRow(from, to));
            } else {
                for (int i = from; i < to; i++) {
                    rows.add(new StoreRow(ownKey(hashAt(i), articleAt(i).toString()), PRESENT));
                }
            }
        }
        schedule.write(rows);
        articles.clear();
        unwritten = new long[64];
        count = 0;
    }

    /** @param from no bytes for the first page */
    Page articlesOf(PackedId user, byte[] from) {
        int hash = hashOf(user);
        byte[] own = ownKey(hash, "");
        // Own rows sort before shared ones.
        byte[] shared = sharedKey(bucketOf(hash), 0);
        if (Arrays.compareUnsigned(from, shared) < 0) {
            List<byte[]> keys =
                    schedule.table().keys(from.length == 0 ? own : from, RocksTable.endOf(own), ArticleUpdate.BATCH);
            return new Page(
                    keys.stream()
                            .map(key -> new String(key, own.length, key.length - own.length, UTF_8))
                            .toList(),
                    keys.size() < ArticleUpdate.BATCH ? shared : RocksTable.after(keys.get(keys.size() - 1)));
        }
        List<StoreRow> rows = schedule.table().scan(from, sharedKey(bucketOf(hash) + 1, 0), 100);
        Set<String> found = new TreeSet<>();
        byte[] next = null;
        for (int i = 0; i < rows.size() && found.size() < ArticleUpdate.BATCH; i++) {
            BytesIn in = Formats.reader(rows.get(i).value());
            for (long at = 0; in.hasMore() && at <= hash; ) {
                at += in.number();
                PackedId article = PackedId.read(in);
                if (at == hash) {
                    found.add(article.toString());
                }
            }
            next = RocksTable.after(rows.get(i).key());
        }
        return new Page(List.copyOf(found), next);
    }

    /** A random number keeps the rows of different writes apart. */
    private StoreRow sharedRow(int from, int to) {
        BytesOut out = Formats.writer(12 * (to - from) + 16);
        for (int i = from; i < to; i++) {
            if (i == from || unwritten[i] != unwritten[i - 1]) {
                articleAt(i).writeTo(out.number(hashAt(i) - (i == from ? 0 : hashAt(i - 1))));
            }
        }
        return new StoreRow(
                sharedKey(bucketOf(hashAt(from)), ThreadLocalRandom.current().nextLong()), out.toArray());
    }

    private int hashAt(int index) {
        return (int) (unwritten[index] >>> Integer.SIZE);
    }

    private PackedId articleAt(int index) {
        return articles.get((int) unwritten[index]);
    }

    private static int bucketOf(int hash) {
        return hash >>> (Integer.SIZE - 1 - BUCKET_BITS);
    }

    private static byte[] ownKey(int hash, String articleId) {
        byte[] article = articleId.getBytes(UTF_8);
        return ByteBuffer.allocate(2 + Integer.BYTES + article.length)
                .put(PREFIX)
                .put((byte) 0)
                .putInt(hash)
                .put(article)
                .array();
    }

    private static byte[] sharedKey(int bucket, long distinction) {
        return ByteBuffer.allocate(2 + Short.BYTES + Long.BYTES)
                .put(PREFIX)
                .put((byte) 1)
                .putShort((short) bucket)
                .putLong(distinction)
                .array();
    }
}
