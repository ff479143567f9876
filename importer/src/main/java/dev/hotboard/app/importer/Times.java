package dev.hotboard.app.importer;

import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the time of a row. */
final class Times {
    private static final int MAX_LENGTH = 64;
    // By their digits alone, so that neither unit, nor 20260301, nor a spreadsheet's day number is taken for another.
    private static final Pattern UNIX = Pattern.compile("(?:(\\d{9,10})|\\d{12,13})(?:[.,]\\d{1,9})?");
    private static final Pattern BASIC_CLOCK = Pattern.compile("^(\\d{8}T\\d\\d)(\\d\\d)(\\d\\d)");
    private static final Pattern DATE_AND_CLOCK = Pattern.compile(
            "(?<date>.+?)(?:(?:T|,? +)(?<hour>\\d\\d?):(?<minute>\\d\\d)"
                    + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
                    + " ?(?<half>[AP]M)? ?(?:UTC|GMT)?(?<offset>Z|[+-]\\d\\d(?::?\\d\\d)?)?)?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern NAMES_UTC = Pattern.compile("UTC|GMT", Pattern.CASE_INSENSITIVE);

    private final ZoneId zone;
    private final Dates dates;
    private final @Nullable DateTimeFormatter format;

    Times(MappingOptions mapping, ZoneId configured) {
        zone = Objects.requireNonNullElse(mapping.zone, configured);
        dates = new Dates(mapping.dateOrder);
        format = mapping.timeFormat == null ? null : formatter(mapping.timeFormat);
    }

    Instant read(Field field, String text) throws InvalidEventException {
        try {
            if (text.length() > MAX_LENGTH) {
                throw new DateTimeException("it is too long");
            }
            return format == null ? recognise(text) : parse(text, format);
        } catch (DateTimeException unreadable) {
            throw new InvalidEventException(field.jsonName() + " " + Text.quote(text) + " cannot be read: "
                    + Text.printable(String.valueOf(unreadable.getMessage())));
        }
    }

    private Instant recognise(String written) {
        String text = NameMatching.unpadded(written).replace('\u00a0', ' ').replace('\u202f', ' ');
        Matcher unix = UNIX.matcher(text);
        if (unix.matches()) {
            BigDecimal number = new BigDecimal(text.replace(',', '.'));
            return Instant.ofEpochMilli(
                    number.movePointRight(unix.group(1) == null ? 0 : 3).longValue());
        }
        Matcher parts = DATE_AND_CLOCK.matcher(BASIC_CLOCK.matcher(text).replaceFirst("$1:$2:$3"));
        if (!parts.matches()) {
            throw new DateTimeException(Dates.EXPECTED);
        }
        LocalDate date = dates.read(parts.group("date"));
        if (parts.group("hour") == null) {
            return date.atStartOfDay(zone).toInstant();
        }
        String offset = parts.group("offset");
        ZoneId stated = offset != null
                ? ZoneOffset.of(offset.toUpperCase(Locale.ROOT))
                : NAMES_UTC.matcher(text).find() ? ZoneOffset.UTC : zone;
        return ZonedDateTime.of(date, clock(parts), stated).toInstant();
    }

    private static LocalTime clock(Matcher parts) {
        int hour = Integer.parseInt(parts.group("hour"));
        String half = parts.group("half");
        if (half != null) {
            hour = ChronoField.CLOCK_HOUR_OF_AMPM.checkValidIntValue(hour) % 12
                    + (half.equalsIgnoreCase("PM") ? 12 : 0);
        }
        String nanos = (Objects.toString(parts.group("fraction"), "") + "000000000").substring(0, 9);
        return LocalTime.of(
                hour,
                Integer.parseInt(parts.group("minute")),
                Integer.parseInt(Objects.toString(parts.group("second"), "0")),
                Integer.parseInt(nanos));
    }

    private Instant parse(String text, DateTimeFormatter pattern) {
        TemporalAccessor parsed = pattern.parse(text);
        LocalTime clock = parsed.query(TemporalQueries.localTime());
        if (clock == null && parsed.isSupported(ChronoField.HOUR_OF_AMPM)) {
            throw new DateTimeException(
                    "--time-format has a 12-hour clock (h) with no AM or PM (a); H is the 24-hour clock");
        }
        ZoneId stated = Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), zone);
        return ZonedDateTime.of(LocalDate.from(parsed), Objects.requireNonNullElse(clock, LocalTime.MIDNIGHT), stated)
                .toInstant();
    }

    private static DateTimeFormatter formatter(String pattern) {
        try {
            return new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .parseDefaulting(ChronoField.ERA, 1) // Without an era, strict parsing has no use for yyyy.
                    .toFormatter(Locale.ENGLISH)
                    .withResolverStyle(ResolverStyle.STRICT);
        } catch (IllegalArgumentException wrong) {
            throw new StartupException("--time-format is no pattern: " + wrong.getMessage(), wrong);
        }
    }
}
