package dev.hotboard.ranker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.history.Formats;
import dev.hotboard.lists.ListKey;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The lists that have used up their reserve and wait for a {@link Refill}. They are stored, so that a crash forgets none. */
final class ShortLists {
    private static final String PREFIX = "r";

    private final LoggedStore schedule;
    private final Set<ListKey> waiting = new LinkedHashSet<>();

    ShortLists(LoggedStore schedule) {
        this.schedule = schedule;
        schedule.table()
                .forEach(
                        PREFIX.getBytes(UTF_8),
                        row -> waiting.add(ListKey.parse(new String(row.key(), UTF_8).substring(PREFIX.length()))));
    }

    /** The one that has waited longest comes first. */
    Set<ListKey> all() {
        return Collections.unmodifiableSet(waiting);
    }

    void add(ListKey list) {
        if (waiting.add(list)) {
            schedule.write(List.of(new StoreRow(keyOf(list), Formats.writer(1).toArray())));
        }
    }

    void removeAll(Collection<ListKey> lists) {
        schedule.write(lists.stream()
                .filter(waiting::remove)
                .map(list -> StoreRow.deletion(keyOf(list)))
                .toList());
    }

    private static byte[] keyOf(ListKey list) {
        return (PREFIX + list).getBytes(UTF_8);
    }
}
