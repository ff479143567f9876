package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.history.Formats;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.rules.Departure;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * What leaves a rolling window, by the last minute in which it is inside. So a minute's work is that minute's rows, however
 * many articles there are. A row holds what one write noted for one minute.
 */
final class DepartureStore {
    private static final byte PREFIX = 'd';
    private static final int ROW_BYTES = 32 << 10;
    private static final int MOST_UNWRITTEN = 20_000;
    private static final int MOST_UNWRITTEN_BYTES = 4 << 20;

    private record Minute(long generation, long minute) {}

    /** Departures by article, and the key from which the next ones are found. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Due(SortedMap<String, List<Departure>> byArticle, byte[] next) {}

    private final LoggedStore schedule;
    private final Map<Minute, BytesOut> unwritten = new HashMap<>();
    private int unwrittenBytes;

    DepartureStore(LoggedStore schedule) {
        this.schedule = schedule;
    }

    /** The first key of a generation's departures from that minute on. */
    static byte[] startOf(long generation, long minute) {
        return keyOf(new Minute(generation, minute), 0);
    }

    void add(long generation, String articleId, Departure departure) {
        Minute minute = new Minute(generation, departure.lastMinute());
        BytesOut out = unwritten.computeIfAbsent(minute, first -> Formats.writer(64));
        int before = out.size();
        out.text(articleId).number(departure.window()).number(departure.counts().size());
        departure.counts().forEach(out::number);
        unwrittenBytes += out.size() - before;
        if (out.size() > ROW_BYTES) {
            schedule.write(List.of(rowOf(minute, requireNonNull(unwritten.remove(minute)))));
        }
        if (unwritten.size() > MOST_UNWRITTEN || unwrittenBytes > MOST_UNWRITTEN_BYTES) {
            flush();
        }
    }

    void flush() {
        schedule.write(unwritten.entrySet().stream()
                .map(next -> rowOf(next.getKey(), next.getValue()))
                .sorted(StoreRow.BY_KEY)
                .toList());
        unwritten.clear();
        unwrittenBytes = 0;
    }

    /** Takes out some of what is over as of that minute; nothing once there is no more. */
    Optional<Due> takeDue(byte[] from, long generation, long asOf) {
        SortedMap<String, List<Departure>> byArticle = new TreeMap<>();
        List<StoreRow> taken = new ArrayList<>();
        for (StoreRow row : schedule.table().scan(from, startOf(generation, asOf), 100)) {
            if (byArticle.size() >= 4 * ArticleUpdate.BATCH) {
                break;
            }
            for (BytesIn in = Formats.reader(row.value()); in.hasMore(); ) {
                byArticle
                        .computeIfAbsent(in.text(), first -> new ArrayList<>())
                        .add(new Departure(
                                asOf - 1,
                                (int) in.number(),
                                Arrays.stream(Formats.readNumbers(in, (int) in.number()))
                                        .boxed()
                                        .toList()));
            }
            taken.add(StoreRow.deletion(row.key()));
        }
        schedule.write(taken);
        return taken.isEmpty()
                ? Optional.empty()
                : Optional.of(new Due(
                        byArticle, RocksTable.after(taken.get(taken.size() - 1).key())));
    }

    /** A random number keeps the rows of different writes apart, so that none has to be read first. */
    private static StoreRow rowOf(Minute minute, BytesOut departures) {
        return new StoreRow(keyOf(minute, ThreadLocalRandom.current().nextLong()), departures.toArray());
    }

    private static byte[] keyOf(Minute minute, long distinction) {
        return ByteBuffer.allocate(1 + 3 * Long.BYTES)
                .put(PREFIX)
                .putLong(minute.generation)
                .putLong(minute.minute)
                .putLong(distinction)
                .array();
    }
}
