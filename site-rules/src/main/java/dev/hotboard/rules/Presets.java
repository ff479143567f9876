package dev.hotboard.rules;

import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Weights;
import java.util.LinkedHashMap;
import java.util.Map;

/** The four rankings that every site has, written as a rules file would have them. */
final class Presets {
    private Presets() {}

    static Map<String, Map<String, String>> rankings(RankingRules settings) {
        Weights weights = settings.weights();
        String score =
                weights.like() + " * likes + " + weights.comment() + " * comments + " + weights.view() + " * views";
        String justUnderTheCut = Double.toString(Math.nextDown(RankingRules.TRENDING_CUT));
        Map<String, Map<String, String>> rankings = new LinkedHashMap<>();
        rankings.put("daily", Map.of("score", score, "articles", "day", "events", "day"));
        rankings.put("active", Map.of("score", score, "events", "day"));
        rankings.put("weekly", Map.of("score", score, "events", "week"));
        rankings.put(
                "trending",
                Map.of("score", score, "halfLife", settings.halfLife().toString(), "above", justUnderTheCut));
        return rankings;
    }
}
