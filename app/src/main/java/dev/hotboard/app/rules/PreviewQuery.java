package dev.hotboard.app.rules;

import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.SiteRules;
import dev.hotboard.rules.Trial;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a preview of rules is asked for. Equal ones have the same answer.
 *
 * @param rules as they were given, one byte in each character
 * @param against the ranking of the served rules to set beside it; null for that of the same name, if there is one
 * @param at null for the moment at which the counting starts
 */
record PreviewQuery(
        String rules,
        String ranking,
        @Nullable String against,
        @Nullable Instant at,
        Trial.Filter filter) {
    /** @throws InvalidRulesException if the rules are wrong, or lack the ranking */
    Trial trialUnder(RankingRules settings) {
        return new Trial(SiteRules.parse(rules.getBytes(StandardCharsets.ISO_8859_1), settings), ranking);
    }
}
