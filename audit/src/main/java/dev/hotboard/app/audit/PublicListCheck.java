package dev.hotboard.app.audit;

import dev.hotboard.events.Text;
import dev.hotboard.projection.ListReader;
import dev.hotboard.projection.RedisKeys;
import dev.hotboard.projection.StoredList;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.resps.Tuple;

/** Compares the sorted sets that other programs read with the site's daily lists. */
record PublicListCheck(UnifiedJedis redis, RankingRules rules) {
    private static final int MOST_DAYS = 31;

    List<Difference> compare(Instant now) {
        return rules.firstKeptDate(now)
                .datesUntil(rules.dateOf(now).plusDays(1))
                .filter(date -> date.plusDays(MOST_DAYS).isAfter(rules.dateOf(now)))
                .flatMap(date -> compare(date, now).stream())
                .toList();
    }

    private Optional<Difference> compare(LocalDate date, Instant now) {
        String key = RedisKeys.publicDaily(date);
        ListReader reader = new ListReader(redis, rules);
        StoredList before = reader.read(new ListId(Ranking.DAILY, date, null));
        Map<String, Double> published = redis.zrangeWithScores(key, 0, rules.topSize()).stream()
                .collect(Collectors.toMap(Tuple::getElement, Tuple::getScore));
        Map<String, Double> listed = before.entries(now).stream()
                .collect(Collectors.toMap(Entry::id, entry -> entry.score().doubleValue()));
        if (published.equals(listed)
                || !before.isFilled()
                || reader.read(before.id()).version() != before.version()) {
            return Optional.empty();
        }
        String detail = key + " holds " + new TreeMap<>(published) + ", but the list is " + new TreeMap<>(listed);
        return Optional.of(new Difference(Text.printable(detail), ListCheck.REFILL));
    }
}
