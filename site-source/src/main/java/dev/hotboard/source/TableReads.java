package dev.hotboard.source;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables that have to be read whole, one after the other. Every change from the log passes through here. */
final class TableReads implements ChangeStream.Listener {
    /** A commit is in the log a moment before queries see it. */
    private static final Duration SETTLING = Duration.ofMillis(200);

    private static final Duration LONGEST_REST = Duration.ofMinutes(1);

    private final Map<TableName, Integer> numbers = new HashMap<>();
    private final Map<Integer, MappedTable> mapped = new HashMap<>();
    private final List<String> names;
    private final Set<Integer> unread;
    private final Set<Integer> waiting;
    private final Function<MappedTable, TableRead.Chunks> scans;
    private final RowCopy copy;
    private final RowUpdates updates;
    private final SourceStatus status;
    private @Nullable TableRead current;
    private long lastId;
    private long startsAt = System.nanoTime();

    TableReads(
            Checkpoint start,
            List<MappedTable> tables,
            Function<MappedTable, TableRead.Chunks> scans,
            RowCopy copy,
            RowUpdates updates,
            SourceStatus status) {
        this.names = start.tables();
        this.unread = new LinkedHashSet<>(start.unread());
        this.waiting = new LinkedHashSet<>(start.unread());
        waiting.addAll(start.stale());
        this.scans = scans;
        this.copy = copy;
        this.updates = updates;
        this.status = status;
        for (MappedTable table : tables) {
            int number = names.indexOf(table.name().toString());
            numbers.put(table.name(), number);
            mapped.put(number, table);
        }
    }

    @Override
    public void changed(MappedTable table, List<String> cells, @Nullable Row row) {
        int number = requireNonNull(numbers.get(table.name()));
        RowKey key = RowKey.of(number, cells);
        List<Claim> claims = row == null ? List.of() : table.claimsOf(row);
        status.rowsChanged().increment();
        if (current != null && current.table() == number) {
            current.changed(key, claims);
        } else {
            updates.replace(key, copy.get(key), claims, 0, false);
        }
    }

    @Override
    public void changedUnseen(MappedTable table) {
        waiting.add(numbers.get(table.name()));
    }

    List<Integer> unread() {
        return List.copyOf(unread);
    }

    List<Integer> stale() {
        return Stream.concat(Stream.ofNullable(current).map(TableRead::table), waiting.stream())
                .filter(table -> !unread.contains(table))
                .distinct()
                .toList();
    }

    /** Reads on, if there is anything to read. */
    void step(boolean resends) throws SQLException {
        if (current == null && !waiting.isEmpty()) {
            begin(waiting.iterator().next());
        }
        TableRead read = current;
        if (read == null || System.nanoTime() - startsAt < 0) {
            return;
        }
        long before = read.rows();
        boolean goesOn = read.step(resends);
        status.rowsRead().increment((double) (read.rows() - before));
        report(read);
        if (!goesOn) {
            current = null;
            unread.remove(read.table());
            // Where deletes cascade all the time, the site's database is left in peace for half of it.
            long now = System.nanoTime();
            startsAt = now + (waiting.contains(read.table()) ? Math.min(now - startsAt, LONGEST_REST.toNanos()) : 0);
        }
    }

    private void begin(int number) {
        waiting.remove(number);
        MappedTable table = mapped.get(number);
        lastId = Math.max(lastId + 1, System.currentTimeMillis());
        // A table that the file no longer names has no rows.
        current = new TableRead(number, lastId, table == null ? row -> false : scans.apply(table), copy, updates);
        startsAt = System.nanoTime() + Math.max(startsAt - System.nanoTime(), SETTLING.toNanos());
        status.reads().increment();
        report(current);
    }

    private void report(TableRead read) {
        MappedTable table = mapped.get(read.table());
        long estimate = table == null ? 0 : table.table().estimatedRows();
        status.working(String.format(
                Locale.ROOT,
                "reading %s: %,d%s rows; %d more tables follow",
                names.get(read.table()),
                read.rows(),
                estimate > read.rows() ? String.format(Locale.ROOT, " of about %,d", estimate) : "",
                waiting.size()));
    }
}
