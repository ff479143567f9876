package dev.hotboard.events;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.Optional;

/** Reads ISO 8601 times that carry an offset. */
public final class Timestamps {
    /** What to tell the sender of a time that {@link #parse} refuses, after the field's name. */
    public static final String EXPECTED = "must be an ISO 8601 time with an offset, such as 2026-03-01T09:30:00Z";

    private static final DateTimeFormatter WITH_OFFSET = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .parseLenient()
            .appendOffset("+HH", "Z")
            .toFormatter(Locale.ROOT)
            .withChronology(IsoChronology.INSTANCE)
            .withResolverStyle(ResolverStyle.STRICT);

    /** How nearly every sender writes a time, before the "Z". A 0 stands for a digit, and the fraction may stop short. */
    private static final String USUAL = "0000-00-00T00:00:00.000000000";

    private static final int FRACTION = USUAL.indexOf('.');

    private Timestamps() {}

    /** The instant, or nothing if the text is no such time in the years 1 to 9999. */
    public static Optional<Instant> parse(String text) {
        try {
            OffsetDateTime time = isUsual(text) ? readUsual(text) : OffsetDateTime.parse(text, WITH_OFFSET);
            return time.getYear() >= 1 && time.getYear() <= 9999 ? Optional.of(time.toInstant()) : Optional.empty();
        } catch (DateTimeException notATime) {
            return Optional.empty();
        }
    }

    private static boolean isUsual(String text) {
        int end = text.length() - 1;
        if (end < FRACTION || end > USUAL.length() || text.charAt(end) != 'Z') {
            return false;
        }
        for (int at = 0; at < end; at++) {
            char given = text.charAt(at);
            if (USUAL.charAt(at) == '0' ? given < '0' || given > '9' : given != USUAL.charAt(at)) {
                return false;
            }
        }
        return true;
    }

    /** The formatter would take a fifth of the ranker's time. */
    private static OffsetDateTime readUsual(String text) {
        return OffsetDateTime.of(
                digits(text, 0, 4),
                digits(text, 5, 7),
                digits(text, 8, 10),
                digits(text, 11, 13),
                digits(text, 14, 16),
                digits(text, 17, FRACTION),
                digits(text, FRACTION + 1, USUAL.length()),
                ZoneOffset.UTC);
    }

    /** Reads zeros from the "Z" on. */
    private static int digits(String text, int from, int to) {
        int number = 0;
        for (int at = from; at < to; at++) {
            number = 10 * number + (at < text.length() - 1 ? text.charAt(at) - '0' : 0);
        }
        return number;
    }
}
