package dev.hotboard.bench.workload;

import dev.hotboard.bench.count.Line;
import dev.hotboard.projection.ListRequest;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import redis.clients.jedis.AbstractPipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.params.ZRangeParams;
import redis.clients.jedis.resps.Tuple;

/** The finish of the DataStream job: every list of the four rankings, each as the head of a sorted set. */
public final class SortedSetsFinish implements Finish {
    private final Workload workload;
    private final UnifiedJedis redis;
    private final InOrder<ListRequest> progress;

    public SortedSetsFinish(Workload workload, UnifiedJedis redis) {
        this.workload = workload;
        this.redis = redis;
        this.progress = new InOrder<>(workload.expected().timelessLists(), this::faultIn);
    }

    @Override
    public Optional<String> fault() {
        return progress.fault();
    }

    @Override
    public Optional<String> faultAtRest() {
        return progress.anew().fault();
    }

    private Optional<String> faultIn(List<ListRequest> lists) {
        try (AbstractPipeline pipeline = redis.pipelined()) {
            List<Response<List<Tuple>>> sets = lists.stream()
                    .map(list -> pipeline.zrangeWithScores(
                            list.ranking() + ":" + Objects.toString(list.period(), "") + ":"
                                    + list.scopes().get(0).id(),
                            ZRangeParams.zrangeParams(0, -1).rev()))
                    .toList();
            pipeline.sync();
            return IntStream.range(0, lists.size())
                    .filter(i -> !isRight(lists.get(i), sets.get(i).get()))
                    .mapToObj(i -> lists.get(i) + " differs")
                    .findFirst();
        }
    }

    /** Redis orders ties in its own way, and a heat is a score on another scale. */
    private boolean isRight(ListRequest list, List<Tuple> set) {
        List<Line> lines = workload.expected().lines(list, null);
        Map<String, Double> scores = set.stream().collect(Collectors.toMap(Tuple::getElement, Tuple::getScore));
        return IntStream.range(0, lines.size()).allMatch(rank -> {
            Double found = scores.get(lines.get(rank).facts().id());
            return found != null
                    && rank < set.size()
                    && Math.abs(found - set.get(rank).getScore()) <= 1e-6 * found
                    && (list.period() == null || found == lines.get(rank).score());
        });
    }
}
