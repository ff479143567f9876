package dev.hotboard.query.list;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** Reads the date of a list. A wrong one is a 400. */
public final class Dates {
    private Dates() {}

    /** The parameter {@code date}. */
    public static Optional<LocalDate> of(Context request) {
        return Params.optional(request, "date").map(Dates::iso);
    }

    static LocalDate iso(String text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE, "YYYY-MM-DD");
    }

    static LocalDate compact(String text) {
        return parse(text, DateTimeFormatter.BASIC_ISO_DATE, "yyyyMMdd");
    }

    private static LocalDate parse(String text, DateTimeFormatter format, String shape) {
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
}
