package dev.hotboard.bench.workload;

import dev.hotboard.bench.worker.ParseOnly;
import dev.hotboard.bench.worker.PerEvent;
import dev.hotboard.projection.ListReader;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.params.ZRangeParams;

/** Tells from Redis whether a contender has reached the right end. Cheap to ask while it has not. */
public final class Finish implements Callable<Boolean> {
    private static final int MOST_AT_ONCE = 256;

    private final List<ListId> lists;
    private final Predicate<List<ListId>> areRight;
    private int confirmed;

    private Finish(List<ListId> lists, Predicate<List<ListId>> areRight) {
        this.lists = lists;
        this.areRight = areRight;
    }

    /** All four rankings, for the site and for every board. */
    public static Callable<Boolean> ofHotboard(Workload workload, UnifiedJedis redis) {
        ExpectedLists expected = workload.expected();
        ListReader reader = new ListReader(redis, workload.rules());
        return new Finish(
                expected.ids(),
                some -> reader.readAll(some).stream()
                        .allMatch(stored -> expected.matches(stored.id(), stored.entries(expected.asOf()))));
    }

    /** The site's daily lists as plain sorted sets, which may order ties in their own way. */
    public static Callable<Boolean> ofDailySets(Workload workload, UnifiedJedis redis) {
        List<ListId> daily = workload.expected().ids().stream()
                .filter(list -> list.ranking() == Ranking.DAILY && list.boardId() == null)
                .toList();
        return new Finish(daily, some -> some.stream().allMatch(list -> isRight(list, workload, redis)));
    }

    public static Callable<Boolean> ofParsing(Workload workload, UnifiedJedis redis) {
        return () -> Integer.toString(workload.events().size()).equals(redis.get(ParseOnly.COUNT));
    }

    private static boolean isRight(ListId list, Workload workload, UnifiedJedis redis) {
        String key = PerEvent.DAILY + list.date();
        List<Entry> entries = workload.expected().entries(list);
        List<Double> scores =
                entries.stream().map(entry -> entry.score().doubleValue()).toList();
        ZRangeParams top =
                ZRangeParams.zrangeParams(0, workload.rules().topSize() - 1).rev();
        List<Double> best = redis.zrangeWithScores(key, top).stream()
                .map(member -> member.getScore())
                .filter(score -> score > 0)
                .toList();
        return best.equals(scores)
                && (entries.isEmpty()
                        || scores.equals(redis.zmscore(
                                key, entries.stream().map(Entry::id).toArray(String[]::new))));
    }

    /** Goes on from the first list that was wrong last time. */
    @Override
    public Boolean call() {
        for (int step = 1; confirmed < lists.size(); step = Math.min(2 * step, MOST_AT_ONCE)) {
            int to = Math.min(confirmed + step, lists.size());
            if (!areRight.test(lists.subList(confirmed, to))) {
                return false;
            }
            confirmed = to;
        }
        return true;
    }
}
