package dev.hotboard.projection;

import dev.hotboard.ranking.Tally;
import java.util.Map;
import java.util.Optional;

/**
 * Some articles' tallies as Redis held them.
 *
 * @param byArticle lacks the articles of which the ranker has seen no event
 * @param isFilled false while Redis is new or wiped and no ranker has finished filling it
 */
public record StoredTallies(Map<String, Tally> byArticle, boolean isFilled) {
    public Optional<Tally> of(String articleId) {
        return Optional.ofNullable(byArticle.get(articleId));
    }
}
