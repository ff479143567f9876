package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.history.Formats;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.lists.ListRow;
import dev.hotboard.lists.PartitionStatus;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.rules.Generation;
import dev.hotboard.ruleslog.RulesState;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The generations that a partition counts: the served one and, while it is being counted, the latest. */
final class Generations {
    private static final byte[] KEY = {'g'};

    private final PartitionStores stores;
    private final List<CountedGeneration> counted = new ArrayList<>();

    /** Versions whose rows may still be in the stores. */
    private final List<Long> retired = new ArrayList<>();

    /** How far the partition has followed the log of the rules. A process whose own reading is behind changes nothing. */
    private long logPosition;

    private long served = Generation.RELEASED;

    /** When the partition was first counted by these stores' format, in Unix milliseconds. */
    private long begunAt;

    private long sweptDay;
    private OpeningBalance.@Nullable Origin origin;
    private byte[] storedProgress;
    private byte[] storedStatus;

    Generations(PartitionStores stores) {
        this.stores = stores;
        RocksTable lists = stores.lists().store().table();
        this.storedProgress =
                Objects.requireNonNullElse(stores.schedule().table().get(KEY), StoreRow.NO_BYTES);
        this.storedStatus = Objects.requireNonNullElse(lists.get(ListRow.STATUS.key("")), StoreRow.NO_BYTES);
        if (storedProgress.length > 0) {
            BytesIn in = Formats.reader(storedProgress);
            logPosition = in.number();
            served = in.number();
            begunAt = in.number();
            sweptDay = in.number();
            Arrays.stream(Formats.readNumbers(in, (int) in.number())).forEach(retired::add);
            while (in.hasMore()) {
                byte[] definition = requireNonNull(lists.get(ListRow.GENERATION.key(in.number())));
                counted.add(CountedGeneration.read(Generation.read(definition), in));
            }
        }
    }

    List<CountedGeneration> all() {
        return counted;
    }

    Optional<CountedGeneration> of(long version) {
        return counted.stream()
                .filter(generation -> generation.version() == version)
                .findAny();
    }

    List<Long> retired() {
        return retired;
    }

    /** How the first release counted the tallies that it left. */
    OpeningBalance.Origin origin() {
        return requireNonNull(origin, "A tally of the first release, though none has run here");
    }

    long sweptDay() {
        return sweptDay;
    }

    void noteSwept(long day) {
        sweptDay = day;
    }

    /** Begins the generations that the log asks for and retires the others. Tells whether that changed anything. */
    boolean follow(RulesState log, Instant now) {
        ReleasedStores released = stores.released();
        if (logPosition == 0) {
            begunAt = now.toEpochMilli();
            sweptDay = ArticleStore.dayOf(begunAt);
            if (released != null) {
                released.lockOutReleasedRankers();
            }
        }
        if (origin == null && released != null) {
            origin = requireNonNull(requireNonNull(log.installation()).released())
                    .asOrigin(Instant.ofEpochMilli(begunAt));
        }
        if (log.position() <= logPosition) {
            return false;
        }
        logPosition = log.position();
        if (released != null && served == Generation.RELEASED && log.servedVersion() != served) {
            retired.add(Generation.RELEASED);
        }
        served = log.servedVersion();
        List<CountedGeneration> wanted = log.generations().stream()
                .map(generation -> of(generation.version()).orElseGet(() -> begin(generation, now)))
                .toList();
        counted.stream()
                .filter(generation -> !wanted.contains(generation))
                .forEach(generation -> retired.add(generation.version()));
        counted.clear();
        counted.addAll(wanted);
        // Now, so that Redis serves the new generation before the old one's rows go.
        save();
        return true;
    }

    /** Writes the progress, and the status for readers, where they have changed. */
    void save() {
        BytesOut out = Formats.writer(64)
                .number(logPosition)
                .number(served)
                .number(begunAt)
                .number(sweptDay)
                .number(retired.size());
        retired.forEach(out::number);
        Map<Long, PartitionStatus.Standing> standings = new TreeMap<>();
        for (CountedGeneration generation : counted) {
            generation.writeTo(out.number(generation.version()));
            standings.put(generation.version(), generation.standing());
        }
        byte[] progress = out.toArray();
        if (!Arrays.equals(progress, storedProgress)) {
            stores.schedule().write(List.of(new StoreRow(KEY, progress)));
            storedProgress = progress;
        }
        byte[] status = new PartitionStatus(served, standings).toBytes();
        if (!Arrays.equals(status, storedStatus)) {
            // In both changelogs that go to Redis, so that each says how far it is itself.
            StoreRow row = new StoreRow(ListRow.STATUS.key(""), status);
            stores.lists().store().write(List.of(row));
            stores.articles().writeOther(row);
            storedStatus = status;
        }
    }

    private CountedGeneration begin(Generation generation, Instant now) {
        stores.lists()
                .store()
                .write(List.of(new StoreRow(ListRow.GENERATION.key(generation.version()), generation.toBytes())));
        return CountedGeneration.begin(generation, stores.articles().estimateArticles(), now);
    }
}
