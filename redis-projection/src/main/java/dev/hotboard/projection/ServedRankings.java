package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.rules.Scorer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.AbstractPipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.UnifiedJedis;

/**
 * Reads the served rules and their lists from Redis. Each answer is of one generation alone. An empty answer means that
 * Redis is new or wiped and no ranker has finished filling it. Safe for many threads; Jedis's exceptions pass through.
 */
public final class ServedRankings {
    /** The served generation may change between two round trips, but hardly twice. */
    private static final int ATTEMPTS = 3;

    private record Known(String installation, Generation generation) {}

    private final UnifiedJedis redis;
    private final Generation released;
    private volatile @Nullable Known known;

    /** @param settings the reader's own, for its unranked boards and for the lists of the first release */
    public ServedRankings(UnifiedJedis redis, RankingRules settings) {
        this.redis = redis;
        this.released = new Generation(Generation.RELEASED, new byte[0], settings);
    }

    /** What to tell a client when an answer of this class is empty. */
    public static Problem notFilled() {
        return Problem.unavailable("The lists are not in Redis yet. A running ranker fills it; try again shortly.");
    }

    /** The generation that is served now, in one round trip, and one more when it has changed. */
    public Optional<Generation> generation() {
        List<CopyProgress> both = CopyProgress.readBoth(redis);
        CopyProgress lists = both.get(0);
        long served = Math.max(lists.served(), both.get(1).served());
        if (!lists.holds(served)) {
            return Optional.empty();
        }
        Known last = known;
        if (last != null && last.generation.version() == served && last.installation.equals(lists.installation())) {
            return Optional.of(last.generation);
        }
        Optional<Generation> read = served == Generation.RELEASED
                ? Optional.of(released)
                : Optional.ofNullable(redis.get(RedisKeys.generation(served))).map(Generation::read);
        read.ifPresent(generation -> known = new Known(lists.installation(), generation));
        return read;
    }

    /**
     * Reads with the generation that was served last, and again with the present one if that gives nothing.
     *
     * @param reading gives nothing if it cannot be answered from the generation
     */
    public <T> Optional<T> withGeneration(Function<Generation, Optional<T>> reading) {
        Known last = known;
        Optional<T> answer = last == null ? Optional.empty() : reading.apply(last.generation);
        for (int attempt = 0; answer.isEmpty() && attempt < ATTEMPTS; attempt++) {
            answer = generation().flatMap(reading);
        }
        return answer;
    }

    /**
     * The lists in the order in which they were asked for, in one round trip; nothing if the generation is served no more.
     *
     * @param requests for rankings that the generation has
     */
    public Optional<List<ServedList>> lists(Generation generation, List<ListRequest> requests) {
        long version = generation.version();
        try (AbstractPipeline pipeline = redis.pipelined()) {
            // A pipeline is not atomic: a refill can end, a wipe happen or the rules change in the middle of it.
            Supplier<CopyProgress> askedBefore = CopyProgress.ask(pipeline, RedisKeys.LISTS);
            List<List<Response<List<byte[]>>>> parts = requests.stream()
                    .map(request -> request.keysIn(version).stream()
                            .map(key -> pipeline.hvals(RedisKeys.list(key).getBytes(UTF_8)))
                            .toList())
                    .toList();
            Supplier<CopyProgress> askedAfter = CopyProgress.ask(pipeline, RedisKeys.LISTS);
            pipeline.sync();
            CopyProgress before = askedBefore.get();
            Known last = known;
            boolean isForeign = last != null && !last.installation.equals(before.installation());
            if (isForeign || !before.holds(version) || !askedAfter.get().holds(version)) {
                return Optional.empty();
            }
            return Optional.of(IntStream.range(0, requests.size())
                    .mapToObj(i -> new ServedList(
                            generation,
                            requests.get(i),
                            parts.get(i).stream()
                                    .flatMap(part -> part.get().stream())
                                    .toList(),
                            before.asOf(version),
                            released.rules().settings().unrankedBoards()))
                    .toList());
        }
    }

    /**
     * Joins some of a list's entries with their texts, in one round trip. One whose article has been hidden or deleted
     * meanwhile is left out.
     */
    public List<ListedArticle> describe(ServedList list, List<ListEntry> entries, int firstRank, Instant now) {
        return describe(list.scorer(), entries, cardsOf(list, entries), firstRank, now);
    }

    /** The texts of articles that are or were in a list, unless they are now hidden, deleted or moved out of every list. */
    public Map<String, ArticleCard> cards(List<String> articleIds) {
        Map<String, ArticleCard> cards = new HashMap<>();
        if (!articleIds.isEmpty()) {
            List<byte[]> values =
                    redis.mget(articleIds.stream().map(RedisKeys::card).toArray(byte[][]::new));
            for (int i = 0; i < values.size(); i++) {
                if (values.get(i) != null) {
                    cards.put(articleIds.get(i), ArticleCard.read(values.get(i)));
                }
            }
        }
        return cards;
    }

    /** The texts for some of a list's entries. The first release's lists hold their own, and need no round trip. */
    public Map<String, ArticleCard> cardsOf(ServedList list, List<ListEntry> entries) {
        return list.isReleased()
                ? ReleasedLists.cards(list.parts())
                : cards(entries.stream().map(ListEntry::articleId).toList());
    }

    static List<ListedArticle> describe(
            Scorer scorer, List<ListEntry> entries, Map<String, ArticleCard> cards, int firstRank, Instant now) {
        List<ListedArticle> lines = new ArrayList<>();
        for (ListEntry entry : entries) {
            ArticleCard card = cards.get(entry.articleId());
            if (card != null) {
                lines.add(scorer.describe(firstRank + lines.size(), entry, card, now));
            }
        }
        return lines;
    }
}
