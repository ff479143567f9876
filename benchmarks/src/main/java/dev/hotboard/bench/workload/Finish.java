package dev.hotboard.bench.workload;

import dev.hotboard.bench.count.Line;
import dev.hotboard.bench.rig.Wait;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.worker.ParseOnly;
import dev.hotboard.bench.worker.PerEvent;
import dev.hotboard.lists.Scope;
import dev.hotboard.projection.ListRequest;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.params.ZRangeParams;

/** Tells from Redis whether a contender has reached the right end. Cheap to ask while it has not. */
@FunctionalInterface
public interface Finish {
    /** What is still wrong, if anything is. */
    Optional<String> fault();

    /** Asked off the clock as soon as nothing is wrong. If not, the clock runs on until {@link #afterwards} is reached. */
    default boolean holdsAtOnce() {
        return true;
    }

    default Finish afterwards() {
        return this;
    }

    /** Looks again at what must still hold once the contender has stopped. */
    default Optional<String> faultAtRest() {
        return fault();
    }

    /** Waits until nothing is wrong, and fails at once if the worker's JVM ends. */
    default void await(Worker worker) throws Exception {
        try {
            Wait.until("the brute-force count's lists", () -> {
                worker.process().requireAlive();
                return fault().isEmpty();
            });
        } catch (TimeoutException late) {
            throw new IllegalStateException(late.getMessage() + ": " + fault().orElse("they came too late"), late);
        }
    }

    default void confirmAtRest() {
        faultAtRest().ifPresent(fault -> {
            throw new IllegalStateException("The lists matched the brute-force count, but did not end there: " + fault);
        });
    }

    /** The site's daily lists as plain sorted sets, which may order ties in their own way. */
    static Finish ofDailySets(Workload workload, UnifiedJedis redis) {
        List<ListRequest> daily = workload.expected().timelessLists().stream()
                .filter(list -> list.ranking().equals("daily") && list.scopes().contains(Scope.SITE))
                .toList();
        InOrder<ListRequest> progress = new InOrder<>(
                daily,
                some -> some.stream()
                        .filter(list -> !isRight(list, workload, redis))
                        .findFirst()
                        .map(list -> "the sorted set of " + list.period() + " differs"));
        return new Finish() {
            @Override
            public Optional<String> fault() {
                return progress.fault();
            }

            @Override
            public Optional<String> faultAtRest() {
                return progress.anew().fault();
            }
        };
    }

    static Finish ofParsing(Workload workload, UnifiedJedis redis) {
        return () -> Integer.toString(workload.events().size()).equals(redis.get(ParseOnly.COUNT))
                ? Optional.empty()
                : Optional.of("the count of parsed events differs");
    }

    private static boolean isRight(ListRequest list, Workload workload, UnifiedJedis redis) {
        String key = PerEvent.DAILY + list.period();
        List<Line> lines = workload.expected().lines(list, null);
        List<Double> scores = lines.stream().map(Line::score).toList();
        ZRangeParams top =
                ZRangeParams.zrangeParams(0, workload.settings().topSize() - 1).rev();
        List<Double> best = redis.zrangeWithScores(key, top).stream()
                .map(member -> member.getScore())
                .filter(score -> score > 0)
                .toList();
        String[] ids = lines.stream().map(line -> line.facts().id()).toArray(String[]::new);
        return best.equals(scores) && (lines.isEmpty() || scores.equals(redis.zmscore(key, ids)));
    }
}
