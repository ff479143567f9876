package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventDraft;
import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.EventDraft.Kind;
import dev.hotboard.events.EventType;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Text;
import java.time.ZoneId;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a row into the event that it means. */
final class RowEvents {
    // 1.000 is left out: it is a thousand in some places.
    private static final Pattern WHOLE_NUMBER = Pattern.compile("(-?)0*(\\d+?)(?:[.,]00?)?");
    private static final int MAX_COUNT_LENGTH = 20;

    private final MappingOptions mapping;
    private final EventNames names;
    private final Times times;
    private final Runnable onTrimmed;

    RowEvents(MappingOptions mapping, ZoneId zone, Runnable onTrimmed) {
        this.onTrimmed = onTrimmed;
        this.mapping = mapping;
        this.names = new EventNames(mapping);
        this.times = new Times(mapping, zone);
    }

    static boolean hasEventId(SourceRow row) {
        SourceRow.Cell id = row.cells().get(Field.EVENT_ID);
        return id != null && !id.text().isEmpty();
    }

    /** The event, or nothing if its kind is ignored. A row without an event id gets one that only holds its place. */
    Optional<Event> read(SourceRow row) throws InvalidEventException {
        Optional<EventType> type =
                mapping.type != null ? Optional.of(mapping.type) : names.meaning(required(row, Field.TYPE));
        if (type.isEmpty()) {
            return Optional.empty();
        }
        required(row, Field.ARTICLE_ID);
        EventDraft draft = new EventDraft();
        if (mapping.board != null) {
            draft.set(Field.BOARD_ID, Kind.STRING, mapping.board);
        }
        row.cells().forEach((field, cell) -> take(field, cell, draft));
        if (!hasEventId(row)) {
            draft.set(Field.EVENT_ID, Kind.STRING, "none");
        }
        draft.set(Field.TYPE, Kind.STRING, type.get().name());
        draft.set(
                Field.OCCURRED_AT,
                Kind.STRING,
                times.read(Field.OCCURRED_AT, required(row, Field.OCCURRED_AT)).toString());
        SourceRow.Cell countsAt = row.cells().get(Field.COUNTS_AT);
        if (countsAt != null
                && !countsAt.text().isEmpty()
                && (type.get().isEngagement() || type.get().namesSignal())) {
            draft.set(
                    Field.COUNTS_AT,
                    Kind.STRING,
                    times.read(Field.COUNTS_AT, countsAt.text()).toString());
        }
        if (type.get() == EventType.ARTICLE_SET) {
            draft.set(
                    Field.CREATED_AT,
                    Kind.STRING,
                    times.read(Field.CREATED_AT, required(row, Field.CREATED_AT))
                            .toString());
        }
        takeCount(row, type.get(), draft);
        Event event = draft.toEvent();
        if (!mapping.literalIds) {
            SpreadsheetIds.check(event, row.format());
        }
        if (draft.wasTrimmed()) {
            onTrimmed.run();
        }
        return Optional.of(event);
    }

    private static void take(Field field, SourceRow.Cell cell, EventDraft draft) {
        if (field == Field.TAGS && cell.elements() != null) {
            cell.elements().forEach(tag -> draft.addTag(tag.kind(), tag.text()));
        } else {
            draft.set(field, cell.kind(), cell.text());
        }
    }

    private static void takeCount(SourceRow row, EventType type, EventDraft draft) throws InvalidEventException {
        SourceRow.Cell cell = row.cells().get(Field.COUNT);
        if (cell == null || cell.text().length() > MAX_COUNT_LENGTH) {
            return;
        }
        Matcher number = WHOLE_NUMBER.matcher(cell.text());
        if (!number.matches() || (!number.group(1).isEmpty() && !type.namesSignal())) {
            return;
        }
        String digits = number.group(1) + number.group(2);
        boolean several = !digits.equals("0") && !digits.equals("1");
        if (several
                && row.format() == SourceRow.Format.CSV
                && type.isEngagement()
                && type != EventType.ARTICLE_VIEWED) {
            throw new InvalidEventException(
                    "count is " + Text.quote(cell.text()) + ", but only views and signals have a count;" + " give each "
                            + type + " its own row, or leave the column out with --column count=");
        }
        draft.set(Field.COUNT, Kind.INTEGER, digits);
    }

    private static String required(SourceRow row, Field field) throws InvalidEventException {
        SourceRow.Cell cell = row.cells().get(field);
        if (cell == null) {
            String name = field.jsonName();
            String advice = row.format() == SourceRow.Format.CSV
                    ? ""
                    : "; if it has another name, give --column " + name + "=NAME";
            throw new InvalidEventException(name + " is missing" + advice);
        }
        return cell.text();
    }
}
