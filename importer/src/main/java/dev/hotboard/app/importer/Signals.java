package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventDraft;
import dev.hotboard.events.EventType;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Payload;
import dev.hotboard.events.SignalNames;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@code --signal} names: the columns that hold each article's totals, or else the signal of a table's rows. */
final class Signals {
    /** It is stored, and each import's totals replace those under it, so it must never change. */
    private static final String KEY = "imported-total";

    private final Map<String, String> columnsByName = new LinkedHashMap<>();
    private final Instant asOf;
    private @Nullable String ofRows;

    /** @param asOf of two totals, the one with the later time holds */
    Signals(MappingOptions mapping, Instant asOf) {
        this.asOf = asOf;
        for (String option : mapping.signals) {
            String[] parts = option.split("=", 2);
            String name = nameOf(parts[0]);
            SignalNames.fault(name).ifPresent(fault -> {
                throw new StartupException("--signal: the name " + Text.quote(parts[0]) + " " + fault + ".");
            });
            if (parts.length == 1 ? ofRows != null : columnsByName.put(name, parts[1]) != null) {
                throw new StartupException("--signal takes one NAME, or NAME=COLUMN once for each signal.");
            }
            ofRows = parts.length == 1 ? name : ofRows;
        }
        EventType type = mapping.type;
        if (type != null && !columnsByName.isEmpty() && !hasTotals(type)) {
            throw new StartupException("--signal NAME=COLUMN reads totals from a file of articles, with --type"
                    + " ARTICLE_CREATED. For a table of signals, give --signal NAME and --column count=COLUMN.");
        }
        if (type != null && ofRows != null && !type.namesSignal()) {
            throw new StartupException(
                    "--signal NAME is for --type SIGNAL_ADDED and SIGNAL_SET. For the totals in a file"
                            + " of articles, give --signal NAME=COLUMN.");
        }
    }

    static String nameOf(String written) {
        return NameMatching.unpadded(written).toLowerCase(Locale.ROOT);
    }

    Collection<String> columns() {
        return columnsByName.values();
    }

    /** The signal of rows that name none. */
    @Nullable
    String ofRows() {
        return ofRows;
    }

    /** They count at the article's creation. An empty cell leaves an earlier total as it is, and 0 replaces it. */
    List<Event> totalsOf(Event article, SourceRow row) throws InvalidEventException {
        if (columnsByName.isEmpty() || !hasTotals(article.type())) {
            return List.of();
        }
        Instant createdAt =
                Objects.requireNonNullElse(((Payload.Description) article.payload()).createdAt(), article.occurredAt());
        List<Event> totals = new ArrayList<>();
        for (Map.Entry<String, String> signal : columnsByName.entrySet()) {
            SourceRow.Cell cell = row.others().get(signal.getValue());
            if (cell == null || cell.text().isBlank()) {
                continue;
            }
            long count = WholeNumbers.read(cell, row);
            if (count < -EventDraft.MAX_SET_COUNT || count > EventDraft.MAX_SET_COUNT) {
                throw new InvalidEventException(cell + " is past the limit of " + EventDraft.MAX_SET_COUNT);
            }
            Payload total = new Payload.Signal(signal.getKey(), KEY, new Payload.Engagement(null, count, createdAt));
            totals.add(DerivedIds.asTotal(
                    new Event("", EventType.SIGNAL_SET, article.articleId(), asOf, total),
                    row.place().number()));
        }
        return totals;
    }

    private static boolean hasTotals(EventType type) {
        return type == EventType.ARTICLE_CREATED || type == EventType.ARTICLE_SET;
    }
}
