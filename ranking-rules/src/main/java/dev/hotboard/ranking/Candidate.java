package dev.hotboard.ranking;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * An article that qualifies for a list, whether or not it is among the best.
 *
 * @deprecated It is a stored form of the first release, which Hotboard reads only to upgrade a site.
 */
@Deprecated
public record Candidate(Place place, Description description, Counts counts) implements Comparable<Candidate> {
    /** The list that these candidates make at that instant. */
    public static List<Entry> rank(Collection<Candidate> candidates, Ranking ranking, RankingRules rules, Instant now) {
        List<Entry> entries = new ArrayList<>();
        for (Candidate next :
                candidates.stream().sorted().limit(rules.topSize()).toList()) {
            Score score = next.place.score();
            if (ranking.isDated()) {
                entries.add(next.toEntry(entries.size() + 1, score.major()));
            } else {
                double faded = score.fadedAt(now, rules.halfLife());
                if (faded >= RankingRules.TRENDING_CUT) {
                    entries.add(next.toEntry(entries.size() + 1, faded));
                }
            }
        }
        return List.copyOf(entries);
    }

    private Entry toEntry(int rank, Number score) {
        return new Entry(
                rank,
                place.articleId(),
                description.title(),
                description.boardId(),
                description.url(),
                Instant.ofEpochMilli(place.createdAt()),
                score,
                counts);
    }

    @Override
    public int compareTo(Candidate other) {
        return place.compareTo(other.place);
    }
}
