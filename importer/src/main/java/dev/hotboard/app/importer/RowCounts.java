package dev.hotboard.app.importer;

import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.EventType;
import dev.hotboard.events.InvalidEventException;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * Tells how many likes, comments, views or units of a signal a row stands for. In a table of one type, an empty count is none.
 * In a log of several types, it is also what a row has whose type needs no count.
 */
record RowCounts(boolean typeIsFixed, boolean isMapped, Consumer<Remark> remarks) {
    /** Nothing if the row adds nothing. */
    OptionalLong of(SourceRow row, EventType type) throws InvalidEventException {
        SourceRow.Cell cell = row.cells().get(Field.COUNT);
        boolean isOneByNature = type.isEngagement() && type != EventType.ARTICLE_VIEWED;
        // Hotboard's own events mean here what they mean through every other way in.
        boolean isOfEvent = !isMapped
                && (cell == null
                        || (row.isJson()
                                && (cell.column().equals(Field.COUNT.path()) || (isOneByNature && !typeIsFixed))));
        if (cell == null || cell.text().isBlank()) {
            if (!isOfEvent && (isOneByNature ? typeIsFixed && isMapped : typeIsFixed || isMapped)) {
                return OptionalLong.empty();
            }
            if (type == EventType.SIGNAL_SET) {
                throw new InvalidEventException("count is missing; name its column with --column count=NAME");
            }
            return cell != null && (isMapped || typeIsFixed || !isOneByNature) ? takenAsOne() : OptionalLong.of(1);
        }
        if (isOneByNature && isOfEvent) {
            return cell.text().equals("1") ? OptionalLong.of(1) : takenAsOne();
        }
        long count = WholeNumbers.read(cell, row);
        if (count != 0 || type.namesSignal()) {
            // A removal takes away, whether its count is written as 1 or as -1.
            boolean isRemoval = type == EventType.ARTICLE_UNLIKED || type == EventType.COMMENT_DELETED;
            return OptionalLong.of(isRemoval ? Math.abs(count) : count);
        }
        return isOneByNature && !typeIsFixed && !isMapped ? takenAsOne() : OptionalLong.empty();
    }

    private OptionalLong takenAsOne() {
        remarks.accept(Remark.COUNTED_ONCE);
        return OptionalLong.of(1);
    }
}
