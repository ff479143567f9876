package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.history.Formats;
import dev.hotboard.history.Omissions;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.UserRecord;
import dev.hotboard.history.UserStatus;
import dev.hotboard.lists.ListRow;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Which users a partition leaves out. Changes take effect in numbered batches, one at a time. While one is under way, an
 * article counts by its users' new statuses if it bears the batch's number, and else by their applied ones.
 */
final class UserStatuses {
    private static final int BATCH_USERS = 5_000;
    private static final int FILTER_BITS = 1 << 20;
    private static final byte[] BATCH = {'b'};
    private static final byte[] QUEUE = {'q'};
    private static final byte[] PRESENT = Formats.writer(1).toArray();

    private final LoggedStore records;
    private final LoggedStore schedule;
    /** Has the hash of every user with a record, so that hardly any event needs a look-up. */
    private final BitSet filter = new BitSet();
    /** The users of the batch under way, with their new statuses. */
    private final NavigableMap<PackedId, UserStatus> changing = new TreeMap<>();

    private long batch;
    private boolean mayHaveQueue = true;

    UserStatuses(LoggedStore records, LoggedStore schedule) {
        this.records = records;
        this.schedule = schedule;
        records.table().forEach(ListRow.USER.key(""), row -> filter.set(bitOf(PackedId.of(ListRow.nameIn(row.key())))));
        byte[] stored = schedule.table().get(BATCH);
        if (stored != null) {
            BytesIn in = Formats.reader(stored);
            batch = in.number();
            while (in.hasMore()) {
                changing.put(PackedId.read(in), UserStatus.valueOf(in.text()));
            }
        }
    }

    /** Takes an exclusion, a restoration or an erasure. */
    void take(Event event) {
        PackedId user = PackedId.of(event.articleId());
        UserRecord before = recordOf(user);
        UserRecord after = before.with(event);
        if (!after.equals(before)) {
            filter.set(bitOf(user));
            records.write(List.of(rowOf(user, after)));
            schedule.write(List.of(new StoreRow(queueKey(user), PRESENT)));
            mayHaveQueue = true;
        }
    }

    /** The status by which an article with these omissions counts the user. */
    UserStatus statusIn(Omissions article, @Nullable PackedId user) {
        if (user == null || filter.isEmpty() || !filter.get(bitOf(user))) {
            return UserStatus.COUNTED;
        }
        UserStatus changed = article.batch() == batch ? changing.get(user) : null;
        return changed != null ? changed : recordOf(user).applied();
    }

    UserRecord recordOf(PackedId user) {
        byte[] stored = records.table().get(ListRow.USER.key(user));
        return stored == null ? UserRecord.UNKNOWN : UserRecord.read(stored);
    }

    long batch() {
        return batch;
    }

    /** Empty while no batch is under way. */
    NavigableMap<PackedId, UserStatus> changing() {
        return changing;
    }

    /** Takes some users off the queue into a new batch, and tells whether there were any. */
    boolean beginBatch() {
        List<byte[]> queued =
                mayHaveQueue ? schedule.table().keys(QUEUE, RocksTable.endOf(QUEUE), BATCH_USERS) : List.of();
        mayHaveQueue = !queued.isEmpty();
        if (queued.isEmpty()) {
            return false;
        }
        for (byte[] key : queued) {
            PackedId user = PackedId.of(new String(key, QUEUE.length, key.length - QUEUE.length, UTF_8));
            UserRecord record = recordOf(user);
            if (record.status() != record.applied()) {
                changing.put(user, record.status());
            }
        }
        schedule.write(queued.stream().map(StoreRow::deletion).toList());
        batch++;
        saveBatch();
        return true;
    }

    /** Every article of the batch's users must bear its number by now. */
    void finishBatch() {
        records.write(changing.entrySet().stream()
                .map(user -> rowOf(user.getKey(), recordOf(user.getKey()).appliedAs(user.getValue())))
                .toList());
        changing.clear();
        saveBatch();
    }

    private void saveBatch() {
        BytesOut out = Formats.writer(64).number(batch);
        changing.forEach((user, status) -> {
            user.writeTo(out);
            out.text(status.name());
        });
        schedule.write(List.of(new StoreRow(BATCH, out.toArray())));
    }

    private static StoreRow rowOf(PackedId user, UserRecord record) {
        return new StoreRow(ListRow.USER.key(user), record.toBytes());
    }

    private static byte[] queueKey(PackedId user) {
        return ((char) QUEUE[0] + user.toString()).getBytes(UTF_8);
    }

    private static int bitOf(PackedId user) {
        return UserIndex.hashOf(user) % FILTER_BITS;
    }
}
