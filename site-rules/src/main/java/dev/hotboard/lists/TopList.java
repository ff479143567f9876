package dev.hotboard.lists;

import static java.util.Objects.requireNonNull;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.ranking.Place;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.RankingRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The best candidates for one list in one partition, with some in reserve to move up when a listed one falls.
 *
 * <p>Every candidate that is held ranks above the floor, and every other one at or below it. So the held ones are
 * exactly the best, however many have fallen, and only when few are left must the rest be searched again. With variety,
 * each writer or board that has more than it may show has a reserve and a floor of its own.
 */
public final class TopList {
    private static final int RESERVE = 20;
    private static final int GROUP_RESERVE = 3;

    /** A refill starts while some reserve is left, so that it is usually over before the list is too short. */
    private static final int LOW_RESERVE = 5;

    private final int size;
    private final RankingRule.@Nullable Variety variety;
    private final long asOf;
    private final List<ListEntry> held = new ArrayList<>(4);
    private final Map<String, ListEntry> byArticle = new HashMap<>(4);
    private final Map<String, Integer> groupSizes;
    private final Map<String, Place> groupFloors;
    private @Nullable Place floor;

    /** How many of the held ones variety lets through. */
    private int showable;

    private boolean changed;

    /** @param asOf the minute to which the {@code age} in its scores is measured */
    public TopList(RankingRule ranking, Scope scope, long asOf) {
        this.size = ranking.size();
        this.variety = ranking.varietyWithin(scope.by());
        this.asOf = asOf;
        // A write may hold tens of thousands of short lists.
        this.groupSizes = variety == null ? Collections.emptyMap() : new HashMap<>();
        this.groupFloors = variety == null ? Collections.emptyMap() : new TreeMap<>();
    }

    public static TopList read(RankingRule ranking, Scope scope, byte[] value) {
        StoredTop stored = new StoredTop(value);
        BytesIn in = stored.rest();
        TopList list = new TopList(ranking, scope, in.number());
        list.held.addAll(StoredTop.read(stored.top()));
        list.held.addAll(StoredTop.read(in.bytes()));
        list.held.sort(null);
        list.held.forEach(list::note);
        list.floor = in.flag() ? ListEntry.readPlace(in) : null;
        while (in.hasMore()) {
            list.groupFloors.put(in.text(), ListEntry.readPlace(in));
        }
        return list;
    }

    public byte[] toBytes(long expiresAt, long causedAt) {
        List<ListEntry> top = top();
        List<ListEntry> others = new ArrayList<>();
        int shown = 0;
        for (ListEntry entry : held) {
            if (shown < top.size() && top.get(shown).equals(entry)) {
                shown++;
            } else {
                others.add(entry);
            }
        }
        BytesOut out = StoredTop.writer(expiresAt, causedAt, StoredTop.write(top));
        out.number(asOf).bytes(StoredTop.write(others)).flag(floor != null);
        if (floor != null) {
            ListEntry.write(out, floor);
        }
        groupFloors.forEach((group, place) -> ListEntry.write(out.text(group), place));
        return out.toArray();
    }

    /** Takes note of how an article now stands, with null if it does not qualify. */
    public void put(String articleId, @Nullable ListEntry entry) {
        ListEntry former = byArticle.get(articleId);
        if (former != null) {
            if (former.equals(entry)) {
                return;
            }
            remove(Collections.binarySearch(held, former));
        }
        if (entry == null || !isAbove(entry.place(), floor)) {
            return;
        }
        String group = groupOf(entry);
        if (group != null && !isAbove(entry.place(), groupFloors.get(group))) {
            return;
        }
        held.add(-Collections.binarySearch(held, entry) - 1, entry);
        note(entry);
        changed = true;
        if (group != null && groupSizes.getOrDefault(group, 0) > groupMax() + GROUP_RESERVE) {
            int last = held.size() - 1;
            while (!group.equals(groupOf(held.get(last)))) {
                last--;
            }
            groupFloors.put(group, remove(last));
        }
        while (showable > size + RESERVE) {
            floor = remove(held.size() - 1);
            groupFloors.values().removeIf(place -> !isAbove(place, floor));
        }
    }

    /** False if {@link #put} would let the entry go. */
    public boolean isAboveFloor(ListEntry entry) {
        return isAbove(entry.place(), floor);
    }

    /** The partition's list, as far as it is known. */
    public List<ListEntry> top() {
        if (variety == null) {
            return held.subList(0, Math.min(size, held.size()));
        }
        Place unknown = firstUnknown();
        return held.stream()
                .takeWhile(entry -> isAbove(entry.place(), unknown))
                .filter(variety.newFilter())
                .limit(size)
                .toList();
    }

    /** Whether a candidate that is not held may belong in the list, now or soon. */
    public boolean needsRefill() {
        return (floor != null && showable < size + LOW_RESERVE) || (firstUnknown() != null && top().size() < size);
    }

    /** The top and the reserves, best first. */
    public List<ListEntry> held() {
        return held;
    }

    /** Whether there is nothing to store. */
    public boolean isBlank() {
        return held.isEmpty() && floor == null && groupFloors.isEmpty();
    }

    public boolean hasChanged() {
        return changed;
    }

    public long asOf() {
        return asOf;
    }

    /** The best floor of a group that could show more than it holds. */
    private @Nullable Place firstUnknown() {
        Place best = null;
        for (Map.Entry<String, Place> group : groupFloors.entrySet()) {
            if (groupSizes.getOrDefault(group.getKey(), 0) < groupMax() && isAbove(group.getValue(), best)) {
                best = group.getValue();
            }
        }
        return best;
    }

    private void note(ListEntry entry) {
        byArticle.put(entry.articleId(), entry);
        String group = groupOf(entry);
        if (group == null || groupSizes.merge(group, 1, Integer::sum) <= groupMax()) {
            showable++;
        }
    }

    private Place remove(int index) {
        ListEntry entry = held.remove(index);
        byArticle.remove(entry.articleId());
        String group = groupOf(entry);
        if (group == null || groupSizes.merge(group, -1, Integer::sum) < groupMax()) {
            showable--;
        }
        if (group != null) {
            groupSizes.remove(group, 0);
        }
        changed = true;
        return entry.place();
    }

    private @Nullable String groupOf(ListEntry entry) {
        return variety == null ? null : variety.groupOf(entry);
    }

    private int groupMax() {
        return requireNonNull(variety).max();
    }

    private static boolean isAbove(Place place, @Nullable Place floor) {
        return floor == null || place.compareTo(floor) < 0;
    }
}
