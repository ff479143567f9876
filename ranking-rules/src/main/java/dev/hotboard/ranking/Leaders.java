package dev.hotboard.ranking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The best candidates for one list, with some in reserve to move up when a listed one falls.
 *
 * <p>Every candidate that is held ranks above the floor, and every other one at or below it. So the held ones are
 * exactly the best, however many have fallen; only when too few are left must the rest be searched again.
 *
 * @deprecated It is a stored form of the first release, which Hotboard reads only to upgrade a site.
 */
@Deprecated
public final class Leaders {
    static final int RESERVE = 20;

    private final int topSize;
    private final List<Candidate> held;
    private final Map<String, Candidate> byArticle = new HashMap<>();
    private @Nullable Place floor;
    private boolean changed;

    public Leaders(int topSize) {
        this(topSize, List.of(), null);
    }

    Leaders(int topSize, List<Candidate> sorted, @Nullable Place floor) {
        this.topSize = topSize;
        this.held = new ArrayList<>(sorted);
        this.floor = floor;
        sorted.forEach(candidate -> byArticle.put(candidate.place().articleId(), candidate));
    }

    /** Takes note of how an article now stands, with null if it does not qualify. Tells whether it took the candidate in. */
    public boolean put(String articleId, @Nullable Candidate candidate) {
        Candidate former = byArticle.get(articleId);
        if (former != null) {
            if (former.equals(candidate)) {
                return false;
            }
            remove(Collections.binarySearch(held, former));
        }
        if (candidate != null && isAboveFloor(candidate.place())) {
            held.add(-Collections.binarySearch(held, candidate) - 1, candidate);
            byArticle.put(articleId, candidate);
            changed = true;
            if (held.size() > topSize + RESERVE) {
                raiseFloor(held.get(held.size() - 1).place());
            }
            return true;
        }
        return false;
    }

    /** Adds the leaders of other articles. */
    public void merge(Leaders others) {
        if (others.floor != null && isAboveFloor(others.floor)) {
            raiseFloor(others.floor);
        }
        others.held.forEach(candidate -> put(candidate.place().articleId(), candidate));
    }

    /** Forgets those below a score, for a caller who knows that they cannot be listed again without an event. */
    public void dropBelow(Score lowest) {
        while (!held.isEmpty() && held.get(held.size() - 1).place().score().compareTo(lowest) < 0) {
            remove(held.size() - 1);
        }
        if (floor != null && floor.score().compareTo(lowest) < 0) {
            floor = null;
            changed = true;
        }
    }

    /** Whether a candidate that is not held may belong in the list. */
    public boolean needsRefill() {
        return floor != null && held.size() < topSize;
    }

    public boolean isEmpty() {
        return held.isEmpty();
    }

    public boolean hasChanged() {
        return changed;
    }

    List<Candidate> top() {
        return held.subList(0, Math.min(topSize, held.size()));
    }

    List<Candidate> reserve() {
        return held.subList(Math.min(topSize, held.size()), held.size());
    }

    @Nullable
    Place floor() {
        return floor;
    }

    private boolean isAboveFloor(Place place) {
        return floor == null || place.compareTo(floor) < 0;
    }

    private void raiseFloor(Place place) {
        floor = place;
        changed = true;
        while (!held.isEmpty() && !isAboveFloor(held.get(held.size() - 1).place())) {
            remove(held.size() - 1);
        }
    }

    private void remove(int index) {
        byArticle.remove(held.remove(index).place().articleId());
        changed = true;
    }
}
