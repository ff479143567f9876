package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventDraft;
import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.EventDraft.Kind;
import dev.hotboard.events.EventType;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Payload;
import dev.hotboard.events.Text;
import dev.hotboard.history.Step;
import dev.hotboard.plumbing.health.StartupException;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a row into the event that it means. */
final class RowEvents {
    private static final Pattern NAMED_FOR_UTC = Pattern.compile("(?i).*(gmt|utc)");

    /** @param event null unless the outcome is an event */
    record Meaning(RowOutcome outcome, @Nullable Event event) {}

    private final MappingOptions mapping;
    private final EventNames names;
    private final Times times;
    private final RowCounts counts;
    private final @Nullable String signal;
    private final Consumer<Remark> remarks;

    /** @param signal that of rows which name none */
    RowEvents(MappingOptions mapping, Columns columns, Times times, @Nullable String signal, Consumer<Remark> remarks) {
        this.mapping = mapping;
        this.names = new EventNames(mapping);
        this.times = times;
        this.counts = new RowCounts(mapping.type != null, columns.isMapped(Field.COUNT), remarks);
        this.signal = signal;
        this.remarks = remarks;
        if (mapping.type != null && columns.isMapped(Field.COUNT) && !hasCount(mapping.type)) {
            throw new StartupException(mapping.type + " has no count. For each article's totals, give --signal"
                    + " NAME=COLUMN, such as --signal likes=score.");
        }
    }

    /** A row without an event id gets one that only holds its place. */
    Meaning read(SourceRow row) throws InvalidEventException {
        EventType type = mapping.type != null
                ? mapping.type
                : names.meaning(required(row, Field.TYPE).text()).orElse(null);
        if (type == null) {
            return new Meaning(RowOutcome.IGNORED, null);
        }
        EventDraft draft = draft(row, type);
        OptionalLong count = hasCount(type) ? counts.of(row, type) : OptionalLong.of(1);
        Event event = draft.set(Field.COUNT, Kind.INTEGER, Long.toString(count.orElse(1)))
                .toEvent();
        if (!mapping.literalIds) {
            SpreadsheetIds.check(event, row.isJson());
        }
        if (count.isEmpty()) {
            return new Meaning(RowOutcome.NO_COUNT, null);
        }
        if (draft.wasTrimmed()) {
            remarks.accept(Remark.TRIMMED);
        }
        boolean isSeveral = event.payload() instanceof Payload.Engagement one && one.count() != count.getAsLong();
        return new Meaning(RowOutcome.EVENT, isSeveral ? several(event, count.getAsLong(), draft) : event);
    }

    private EventDraft draft(SourceRow row, EventType type) throws InvalidEventException {
        required(row, Field.ARTICLE_ID);
        EventDraft draft = new EventDraft().set(Field.EVENT_ID, Kind.STRING, "none");
        if (type.describesArticle()) {
            SourceRow.Cell title = row.cells().get(Field.TITLE);
            if (title == null || title.kind() == null) {
                throw missing(row, Field.TITLE);
            }
            if (title.kind() == Kind.OTHER && title.text().equals("{")) {
                throw new InvalidEventException("title is an object; name the text in it, as in --column title="
                        + Text.printable(title.column()) + ".rendered");
            }
            draft.set(Field.TITLE, title.kind(), title.text());
            supply(draft, row, Field.BOARD_ID, mapping.board, "--board ID");
        }
        if (type.namesSignal()) {
            supply(draft, row, Field.SIGNAL, signal, "--signal NAME");
        }
        if (type == EventType.SIGNAL_SET) {
            SourceRow.Cell user = row.filled(Field.USER_ID);
            supply(draft, row, Field.KEY, user == null ? null : user.text(), "--column userId=NAME");
        }
        row.cells().forEach((field, cell) -> take(field, cell, draft));
        draft.set(Field.TYPE, Kind.STRING, type.name());
        takeTime(row, Field.OCCURRED_AT, draft);
        if (row.filled(Field.COUNTS_AT) != null && hasCount(type)) {
            takeTime(row, Field.COUNTS_AT, draft);
        }
        if (type == EventType.ARTICLE_SET) {
            takeTime(row, Field.CREATED_AT, draft);
        }
        return draft;
    }

    /** Sets the value that holds unless the row has its own. */
    private static void supply(EventDraft draft, SourceRow row, Field field, @Nullable String value, String option)
            throws InvalidEventException {
        if (value != null) {
            draft.set(field, Kind.STRING, value);
        } else if (row.filled(field) == null) {
            String name = field.jsonName();
            throw new InvalidEventException(name + " is missing; give --column " + name + "=NAME, or " + option);
        }
    }

    private static void take(Field field, SourceRow.Cell cell, EventDraft draft) {
        Kind kind = cell.kind();
        if (kind == null || cell.text().isEmpty()) {
            return;
        }
        if (field == Field.TAGS) {
            TagLists.addTo(draft, cell);
        } else {
            draft.set(field, kind, field == Field.SIGNAL ? Signals.nameOf(cell.text()) : cell.text());
        }
    }

    private void takeTime(SourceRow row, Field field, EventDraft draft) throws InvalidEventException {
        SourceRow.Cell cell = required(row, field);
        draft.set(field, Kind.STRING, times.read(field, cell.text()).toString());
        if (field == Field.OCCURRED_AT
                && mapping.zone == null
                && NAMED_FOR_UTC.matcher(cell.column()).matches()
                && times.differsInUtc(cell.text())) {
            remarks.accept(Remark.LOCAL_TIME);
        }
    }

    /** A like or a comment is always one, so a row of several adds to their signal instead. */
    private static Event several(Event one, long count, EventDraft draft) throws InvalidEventException {
        Step step = Step.of(one);
        return draft.set(Field.TYPE, Kind.STRING, EventType.SIGNAL_ADDED.name())
                .set(Field.SIGNAL, Kind.STRING, Objects.requireNonNull(step.signal()))
                .set(Field.COUNT, Kind.INTEGER, Long.toString(step.count() * count))
                .toEvent();
    }

    private static boolean hasCount(EventType type) {
        return type.isEngagement() || type.namesSignal();
    }

    private static SourceRow.Cell required(SourceRow row, Field field) throws InvalidEventException {
        SourceRow.Cell cell = row.filled(field);
        if (cell == null) {
            throw missing(row, field);
        }
        return cell;
    }

    private static InvalidEventException missing(SourceRow row, Field field) {
        SourceRow.Cell empty = row.cells().get(field);
        String name = field.jsonName();
        return new InvalidEventException(name + " is missing; "
                + (empty == null
                        ? "give --column " + name + "=NAME if it has another name, or leave such rows out with --where"
                        : "--where '" + Text.printable(empty.column().replaceFirst("^column (?=\\d+$)", ""))
                                + "!=' leaves such rows out"));
    }
}
