package dev.hotboard.source;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Where the reader stands. It is stored in the same transaction as the rows and the events that it accounts for.
 *
 * @param position in the database's log; null if the tables must be read from a new one
 * @param fingerprint of the file and the schema under which the position holds
 * @param tables every table that was ever mapped; a table's number is its place here
 * @param unread the numbers of the tables that have not been read to their end since the position was new
 * @param stale the numbers of those that have, and into which a change has cascaded since
 * @param hasRead whether all tables have once been read to their end
 * @param resends whether the present read also sends the rows that have not changed
 */
record Checkpoint(
        @Nullable String position,
        String fingerprint,
        List<String> tables,
        List<Integer> unread,
        List<Integer> stale,
        long lastEventId,
        boolean hasRead,
        boolean resends) {
    static final Checkpoint FIRST = new Checkpoint(null, "", List.of(), List.of(), List.of(), 0, false, false);

    private static final byte VERSION = 1;

    Checkpoint withoutPosition(boolean resend) {
        return new Checkpoint(null, fingerprint, tables, unread, stale, lastEventId, hasRead, resends || resend);
    }

    /** Articles come last the first time, so that each is described and ranked once, and first later, so that what has gone is soon unlisted. */
    Checkpoint startingAt(String start, Inspection site) {
        Set<String> all = new LinkedHashSet<>(tables);
        site.tables().forEach(table -> all.add(table.name().toString()));
        List<String> numbered = List.copyOf(all);
        List<String> ofArticles = site.tables().stream()
                .filter(MappedTable::hasArticles)
                .map(table -> table.name().toString())
                .toList();
        List<Integer> order = IntStream.range(0, numbered.size())
                .boxed()
                .sorted(Comparator.comparing(number -> ofArticles.contains(numbered.get(number)) != hasRead))
                .toList();
        return new Checkpoint(
                start, site.findings().fingerprint(), numbered, order, List.of(), lastEventId, hasRead, resends);
    }

    Checkpoint advancedTo(String reached, List<Integer> stillUnread, List<Integer> nowStale, long eventId) {
        boolean done = stillUnread.isEmpty();
        return new Checkpoint(
                reached, fingerprint, tables, stillUnread, nowStale, eventId, hasRead || done, resends && !done);
    }

    /** Whether the copy is as the tables were at the position. */
    boolean isCurrent() {
        return unread.isEmpty() && stale.isEmpty();
    }

    private static List<Integer> numbers(BytesIn in) {
        return LongStream.range(0, in.number())
                .mapToObj(any -> (int) in.number())
                .toList();
    }

    byte[] write() {
        BytesOut out = new BytesOut(VERSION, 256).optionalText(position).text(fingerprint);
        out.number(tables.size());
        tables.forEach(out::text);
        out.number(unread.size());
        unread.forEach(out::number);
        out.number(stale.size());
        stale.forEach(out::number);
        return out.number(lastEventId).flag(hasRead).flag(resends).toArray();
    }

    static Checkpoint read(byte[] bytes) {
        BytesIn in = new BytesIn(VERSION, bytes);
        return new Checkpoint(
                in.optionalText(),
                in.text(),
                LongStream.range(0, in.number()).mapToObj(any -> in.text()).toList(),
                numbers(in),
                numbers(in),
                in.number(),
                in.flag(),
                in.flag());
    }
}
