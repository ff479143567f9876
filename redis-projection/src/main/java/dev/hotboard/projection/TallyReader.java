package dev.hotboard.projection;

import dev.hotboard.history.ReleasedSums;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Tally;
import dev.hotboard.ranking.TallyFormat;
import dev.hotboard.rules.Generation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import redis.clients.jedis.UnifiedJedis;

/**
 * Reads articles' likes, comments and views from Redis. Safe for many threads; Jedis's exceptions pass through.
 *
 * @deprecated It knows only likes, comments and views. The HTTP API serves all of a site's signals.
 */
@Deprecated
public final class TallyReader {
    private final ServedRankings served;
    private final ArticleReader articles;
    private final RankingRules rules;

    public TallyReader(UnifiedJedis redis, RankingRules rules) {
        this.served = new ServedRankings(redis, rules);
        this.articles = new ArticleReader(redis, rules);
        this.rules = rules;
    }

    public StoredTallies read(List<String> articleIds) {
        return served.withGeneration(generation -> Optional.of(articles.read(articleIds))
                        .filter(stored -> stored.areCountedIn(generation))
                        .map(stored -> new StoredTallies(talliesOf(articleIds, stored, generation), true)))
                .orElseGet(() -> new StoredTallies(
                        talliesOf(
                                articleIds,
                                articles.read(articleIds),
                                new Generation(Generation.RELEASED, new byte[0], rules)),
                        false));
    }

    private Map<String, Tally> talliesOf(List<String> articleIds, StoredArticles stored, Generation generation) {
        Map<String, Tally> tallies = new HashMap<>();
        for (String id : articleIds) {
            if (stored.has(id)) {
                ReleasedSums sums = stored.countsOf(id, generation).asReleased(rules.halfLife());
                tallies.put(
                        id, TallyFormat.read(id, sums.toTally(stored.factsOf(id).core()), rules));
            }
        }
        return tallies;
    }
}
