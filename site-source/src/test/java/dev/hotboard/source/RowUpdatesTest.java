package dev.hotboard.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.testing.MovableClock;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random changes, reads and lost changes, after which the events must add up to what the rows claim. */
class RowUpdatesTest {
    private static final long START = 1_800_000_000_000L;
    private static final int TABLE = 3;

    private final MovableClock clock = new MovableClock(Instant.ofEpochMilli(START));
    private final TreeMap<String, List<Claim>> table = new TreeMap<>();
    private final Deque<Map.Entry<String, List<Claim>>> log = new ArrayDeque<>();
    private final Map<String, Payload> ranker = new HashMap<>();
    private final List<Event> events = new ArrayList<>();
    private final RowUpdates.Output output = new RowUpdates.Output() {
        @Override
        public void row(RowKey key, byte[] value) {}

        @Override
        public void event(Event event) {
            events.add(event);
            String key = event.payload() instanceof Payload.Signal signal ? signal.name() + " " + signal.key() : "";
            ranker.put(event.articleId() + " " + key, event.payload());
        }
    };

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void theEventsAddUpToThePresentRows(long seed, @TempDir Path directory) throws Exception {
        Random random = new Random(seed);
        try (RowCopy copy = new RowCopy(directory)) {
            RowUpdates updates = new RowUpdates(copy, output, clock, 0);
            for (int round = 1; round <= 40; round++) {
                boolean losesLog = round == 1 || random.nextInt(3) == 0;
                IntStream.range(0, 20).forEach(any -> change(random));
                if (losesLog) {
                    log.clear();
                    TableRead read = new TableRead(TABLE, round, chunks(), copy, updates);
                    do {
                        change(random);
                        if (random.nextBoolean()) {
                            drain(read::changed);
                        }
                        updates.finishBatch();
                    } while (read.step(false));
                }
                drain((key, claims) -> updates.replace(key, copy.get(key), claims, 0, false));
                clock.advance(Duration.ofSeconds(random.nextInt(3)));
                updates.admitDue();
                updates.finishBatch();
                copy.commit(null);

                assertThat(counted()).as("round " + round).isEqualTo(claimed());
                assertThat(copy.parkedCount())
                        .isEqualTo(table.values().stream()
                                .filter(claims -> claims.contains(new Claim.Fault("odd")))
                                .count());
            }
            assertThat(events).extracting(Event::eventId).isSorted().doesNotHaveDuplicates();
            assertThat(events).extracting(Event::occurredAt).isSorted();
            events.clear();
            TableRead again = new TableRead(TABLE, 99, chunks(), copy, updates);
            while (again.step(false)) {
                updates.finishBatch();
            }
            updates.finishBatch();
            assertThat(events).as("a read that finds no change").isEmpty();
        }
    }

    @Test
    void rowsHaveDistinctSignalKeysThatAreIds() {
        List<String> keys = Stream.of(
                        List.of("1", "2"),
                        List.of("1.2"),
                        List.of("12"),
                        List.of(""),
                        List.of("\n"),
                        List.of("x".repeat(80)))
                .map(cells -> RowKey.of(TABLE, cells).signalKey(0))
                .toList();

        assertThat(keys)
                .doesNotHaveDuplicates()
                .allMatch(key -> Text.idFault(key).isEmpty());
    }

    private void change(Random random) {
        String row = "k" + random.nextInt(30);
        List<Claim> claims = new ArrayList<>();
        String article = "a" + random.nextInt(5);
        long time = random.nextInt(3) == 0 ? clock.millis() + random.nextInt(4_000) : START - random.nextInt(3);
        switch (random.nextInt(7)) {
            case 0 -> claims.add(new Claim.Article(article, "title " + random.nextInt(2), "board", null, null, time));
            case 1 -> claims.add(new Claim.Tag(article, "tag " + random.nextInt(3)));
            case 2 -> claims.add(new Claim.Fault("odd"));
            default -> {}
        }
        for (int ordinal = 0; ordinal < 2; ordinal++) {
            if (random.nextBoolean()) {
                claims.add(new Claim.Signal(
                        article,
                        random.nextBoolean() ? "likes" : "views",
                        ordinal,
                        null,
                        1 + random.nextInt(2),
                        random.nextBoolean() ? time : Claim.UNDATED));
            }
        }
        table.compute(row, (key, old) -> claims.isEmpty() ? null : claims);
        log.add(Map.entry(row, claims));
    }

    private void drain(BiConsumer<RowKey, List<Claim>> taker) {
        for (Map.Entry<String, List<Claim>> change = log.poll(); change != null; change = log.poll()) {
            taker.accept(RowKey.of(TABLE, List.of(change.getKey())), change.getValue());
        }
    }

    private TableRead.Chunks chunks() {
        AtomicReference<String> last = new AtomicReference<>("");
        return taker -> {
            Map.Entry<String, List<Claim>> row = table.higherEntry(last.get());
            if (row != null) {
                last.set(row.getKey());
                taker.accept(List.of(row.getKey()), row.getValue());
            }
            return row != null;
        };
    }

    /** The articles that the ranker would list, with their signals. */
    private Map<String, Payload> counted() {
        Map<String, Payload> counted = new TreeMap<>(ranker);
        counted.entrySet()
                .removeIf(fact -> !(ranker.get(fact.getKey().substring(0, 3)) instanceof Payload.Description)
                        || (fact.getValue() instanceof Payload.Signal signal
                                && signal.amount().count() == 0));
        return counted;
    }

    private Map<String, Payload> claimed() {
        Map<String, Payload> claimed = new TreeMap<>();
        for (int number = 0; number < 5; number++) {
            String id = "a" + number;
            ArticleRows rows = new ArticleRows(id);
            table.values().stream()
                    .flatMap(List::stream)
                    .filter(claim -> claim.time() <= clock.millis())
                    .forEach(rows::add);
            Payload.Description article = rows.description();
            if (article != null) {
                claimed.put(id + " ", article);
                table.forEach((row, claims) -> claims.forEach(claim -> {
                    if (claim instanceof Claim.Signal signal
                            && signal.article().equals(id)
                            && signal.time() <= clock.millis()) {
                        String key = RowKey.of(TABLE, List.of(row)).signalKey(signal.ordinal());
                        Instant at = signal.time() == Claim.UNDATED
                                ? article.createdAt()
                                : Instant.ofEpochMilli(signal.time());
                        claimed.put(
                                id + " " + signal.name() + " " + key,
                                new Payload.Signal(
                                        signal.name(), key, new Payload.Engagement(null, signal.count(), at)));
                    }
                }));
            }
        }
        return claimed;
    }
}
