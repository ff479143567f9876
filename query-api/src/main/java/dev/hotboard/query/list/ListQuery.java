package dev.hotboard.query.list;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a client asks of a ranking.
 *
 * @param date null for whichever day is today, and always for {@code trending}
 * @param boardId null for the whole site
 * @param limit at most the top size
 */
public record ListQuery(
        Ranking ranking, @Nullable LocalDate date, @Nullable String boardId, int limit) {
    private static final Pattern POSITIVE = Pattern.compile("0*[1-9][0-9]*");

    static ListQuery of(Context request, int topSize) {
        String name = request.pathParam("ranking");
        Ranking ranking = Ranking.labelled(name)
                .orElseThrow(() -> Problem.notFound(
                        "There is no ranking " + Text.quote(name) + "; there are daily, active, weekly and trending."));
        String date = Params.optional(request, "date").orElse(null);
        if (date != null && !ranking.isDated()) {
            throw Problem.badRequest("date does not apply to " + ranking.label() + ", which is always as of now.");
        }
        return new ListQuery(
                ranking,
                date == null ? null : parseDate(date, DateTimeFormatter.ISO_LOCAL_DATE, "YYYY-MM-DD"),
                Params.optionalId(request, "boardId").orElse(null),
                Params.optional(request, "limit")
                        .map(limit -> capped(limit, topSize))
                        .orElse(topSize));
    }

    static LocalDate parseDate(String text, DateTimeFormatter format, String shape) {
        // The formats alone would also take signed years and offsets.
        if (text.length() != shape.length()) {
            throw notADate(text, shape);
        }
        try {
            return LocalDate.parse(text, format);
        } catch (DateTimeParseException noDate) {
            throw notADate(text, shape);
        }
    }

    private static Problem notADate(String text, String shape) {
        return Problem.badRequest("date must be a calendar date as " + shape + ", not " + Text.quote(text) + ".");
    }

    private static int capped(String limit, int topSize) {
        if (!POSITIVE.matcher(limit).matches()) {
            throw Problem.badRequest("limit must be a positive integer, not " + Text.quote(limit) + ".");
        }
        return (int) Math.min(Double.parseDouble(limit), topSize);
    }

    /** The same query with its date filled in. */
    public ListQuery on(LocalDate today) {
        return date == null && ranking.isDated() ? new ListQuery(ranking, today, boardId, limit) : this;
    }

    /** The list that answers a query whose date is filled in. */
    public ListId list() {
        return new ListId(ranking, date, boardId);
    }
}
