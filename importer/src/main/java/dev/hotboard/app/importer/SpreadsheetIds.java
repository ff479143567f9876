package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Payload;
import dev.hotboard.events.Text;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Refuses ids that were handled as numbers on their way here, and so may name something else. */
final class SpreadsheetIds {
    // It takes a decimal mark or a plus, because 12e45 is an ordinary hexadecimal id.
    private static final Pattern ROUNDED = Pattern.compile("[-+]?\\d+([.,]\\d+[Ee]\\+?|[Ee]\\+)\\d+");
    private static final Pattern FORMATTED = Pattern.compile("-?(\\d+[.,]0+|\\d{1,3}([,.'\\h]\\d{3})+(\\.0+)?)");

    private SpreadsheetIds() {}

    static void check(Event event, boolean isJson) throws InvalidEventException {
        refuseRounded("eventId", event.eventId());
        refuseRounded("articleId", event.articleId());
        if (event.payload() instanceof Payload.Description article) {
            refuseRounded("boardId", article.boardId());
            refuseRounded("writerId", article.writerId());
        } else if (event.payload() instanceof Payload.Engagement engagement) {
            refuseRounded("userId", engagement.userId());
        } else if (event.payload() instanceof Payload.Signal signal) {
            refuseRounded("userId", signal.amount().userId());
            refuseRounded("key", signal.key());
        }
        if (!isJson && FORMATTED.matcher(event.articleId()).matches()) {
            throw refusal("articleId", event.articleId(), "formatted");
        }
    }

    private static void refuseRounded(String field, @Nullable String id) throws InvalidEventException {
        if (id != null && ROUNDED.matcher(id).matches()) {
            throw refusal(field, id, "rounded");
        }
    }

    private static InvalidEventException refusal(String field, String id, String damage) {
        return new InvalidEventException(field + " " + Text.quote(id) + " looks like a number that a spreadsheet "
                + damage + "; export the column again as text, or give --literal-ids if it is the real id");
    }
}
