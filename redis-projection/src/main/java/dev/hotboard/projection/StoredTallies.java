package dev.hotboard.projection;

import dev.hotboard.ranking.Stamp;
import dev.hotboard.ranking.Tally;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * Some articles' tallies as Redis held them.
 *
 * @param byArticle lacks the articles of which the ranker has seen no event
 * @param isFilled false while Redis is new or wiped and no ranker has finished filling it
 * @deprecated It knows only likes, comments and views. The HTTP API serves all of a site's signals.
 */
@Deprecated
public record StoredTallies(Map<String, Tally> byArticle, boolean isFilled) {
    public Optional<Tally> of(String articleId) {
        return Optional.ofNullable(byArticle.get(articleId));
    }

    /** The time of the article's latest hide or unhide, or the epoch if it had none. */
    public Instant lastSwitch(String articleId) {
        return of(articleId)
                .map(tally -> tally.facts().switched())
                .map(Stamp::at)
                .orElse(Instant.EPOCH);
    }
}
