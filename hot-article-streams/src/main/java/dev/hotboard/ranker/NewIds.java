package dev.hotboard.ranker;

import dev.hotboard.ranking.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ids that one article has had in the write that is under way. */
final class NewIds {
    private final List<String> rising = new ArrayList<>();
    private @Nullable Set<String> others;

    /** For an id above all that the article has had. */
    void addHighest(String eventId) {
        rising.add(eventId);
    }

    /** For any other id; false if it is here already. */
    boolean addLower(String eventId) {
        if (others == null) {
            others = new HashSet<>();
        }
        return Collections.binarySearch(rising, eventId, Tally.ID_ORDER) < 0 && others.add(eventId);
    }
}
