package dev.hotboard.bench.workload;

import dev.hotboard.bench.count.ExpectedLists;
import dev.hotboard.bench.count.Line;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.ServedList;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.ListedArticle;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import redis.clients.jedis.UnifiedJedis;

/** Hotboard's finish: every list of every ranking. Titles and tags are compared only at rest, off the clock. */
public final class ServedFinish implements Finish {
    private static final ArticleCard NO_TEXT = new ArticleCard("", null, List.of());

    private final ExpectedLists expected;
    private final ServedRankings reader;
    private final long leastVersion;
    private final InOrder<ListRequest> progress;

    public ServedFinish(Workload workload, UnifiedJedis redis) {
        this(workload, redis, Generation.RELEASED);
    }

    /**
     * The finish after a change of rules.
     *
     * @param leastVersion the lists of earlier rules do not count
     */
    public ServedFinish(Workload workload, UnifiedJedis redis, long leastVersion) {
        this.expected = workload.expected();
        this.reader = new ServedRankings(redis, workload.settings());
        this.leastVersion = leastVersion;
        List<ListRequest> all = new ArrayList<>(expected.timelessLists());
        all.addAll(expected.rollingLists(Instant.now()));
        this.progress = new InOrder<>(all, some -> faultIn(some, false));
    }

    @Override
    public Optional<String> fault() {
        return progress.fault();
    }

    /** It leaves out the lists with a rolling window, since the ranker may have stopped between two minutes. */
    @Override
    public Optional<String> faultAtRest() {
        return new InOrder<>(expected.timelessLists(), some -> faultIn(some, true)).fault();
    }

    private Optional<String> faultIn(List<ListRequest> some, boolean withTexts) {
        Optional<List<ServedList>> served = reader.withGeneration(
                generation -> generation.version() < leastVersion ? Optional.empty() : reader.lists(generation, some));
        if (served.isEmpty()) {
            return Optional.of("the rules are not served");
        }
        return served.get().stream()
                .map(list -> expected.difference(list.request(), list.asOf(), linesOf(list, withTexts), withTexts))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private List<Line> linesOf(ServedList list, boolean withTexts) {
        Instant now = expected.fadedAt();
        List<ListEntry> entries = list.entries(now);
        Stream<ListedArticle> described = withTexts
                ? reader.describe(list, entries, 1, now).stream()
                : entries.stream().map(entry -> list.scorer().describe(0, entry, NO_TEXT, now));
        return described.map(Line::of).toList();
    }
}
