package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.rules.Minutes;
import dev.hotboard.rules.Scorer;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Moves the lists with rolling windows on to the last whole minute. It first takes away what has left a window, and then
 * ranks anew each ranking whose formula has {@code age}, since all of its scores have changed. After a crash it starts over.
 */
final class MinuteTick implements Chore {
    private static final int MOST_PASSES = 64;
    private static final Duration SLOW = Duration.ofSeconds(5);

    private final PartitionStores stores;
    private final Generations generations;
    private final Timer duration;

    private @Nullable CountedGeneration ticking;
    private long startedAt;
    private Instant slowFrom = Instant.MAX;
    private byte @Nullable [] departuresFrom;
    private final Deque<Scorer> aging = new ArrayDeque<>();
    private @Nullable Rescan rescan;

    /** A ranking with more lists than fit into the heap is ranked in this many passes, each for some of them. */
    private final Map<Scorer, Integer> passesOf = new WeakHashMap<>();

    private int pass;

    MinuteTick(PartitionStores stores, Generations generations, Timer duration) {
        this.stores = stores;
        this.generations = generations;
        this.duration = duration;
    }

    boolean isSlow(Instant now) {
        return ticking != null && now.isAfter(slowFrom);
    }

    @Override
    public boolean step(Instant now) {
        CountedGeneration generation = ticking;
        if (generation == null || !generations.all().contains(generation)) {
            return begin(now);
        }
        if (departuresFrom != null) {
            depart(generation, departuresFrom, now);
        } else if (!aging.isEmpty()) {
            age(generation, aging.element(), now);
        } else {
            generation.listedAsOf = generation.asOf;
            ticking = null;
            duration.record(Duration.ofNanos(System.nanoTime() - startedAt));
        }
        return true;
    }

    private boolean begin(Instant now) {
        ticking = null;
        rescan = null;
        for (CountedGeneration generation : generations.all().stream()
                .sorted(Comparator.comparingLong(next -> next.listedAsOf))
                .toList()) {
            long minute = Math.max(generation.asOf, Minutes.of(now));
            if (generation.rules().dependOnMinute() && generation.listedAsOf < minute) {
                generation.asOf = minute;
                ticking = generation;
                startedAt = System.nanoTime();
                slowFrom = now.plus(SLOW);
                departuresFrom = DepartureStore.startOf(generation.version(), generation.listedAsOf);
                aging.clear();
                generation.rules().scorers().stream()
                        .filter(scorer -> scorer.rule().score().usesAge())
                        .forEach(aging::add);
                pass = 0;
                return true;
            }
        }
        return false;
    }

    private void depart(CountedGeneration generation, byte[] from, Instant now) {
        Optional<DepartureStore.Due> taken = stores.departures().takeDue(from, generation.version(), generation.asOf);
        departuresFrom = taken.map(DepartureStore.Due::next).orElse(null);
        taken.ifPresent(due -> new ArticleUpdate(stores, generations, now)
                .apply(
                        List.copyOf(due.byArticle().keySet()),
                        article -> requireNonNull(due.byArticle().get(article.id()))
                                .forEach(departure -> article.depart(generation, departure))));
    }

    private void age(CountedGeneration generation, Scorer scorer, Instant now) {
        int thisPass = pass;
        int passes = passesOf.getOrDefault(scorer, 1);
        Rescan running = rescan != null
                ? rescan
                : new Rescan(
                        stores,
                        generation,
                        scorer,
                        null,
                        scope -> Math.floorMod(scope.id().hashCode(), passes) == thisPass,
                        now);
        rescan = null;
        if (running.advance(now)) {
            running.finish();
            pass = (pass + 1) % passes;
            if (pass == 0) {
                aging.remove();
            }
        } else if (running.heapBytes() > Math.max(stores.lists().heapLimit(), 8 * OpenList.heapBytesOfFull(scorer))
                && passes < MOST_PASSES) {
            running.abandon();
            passesOf.put(scorer, 2 * passes);
            pass = 0;
        } else {
            rescan = running;
        }
    }
}
