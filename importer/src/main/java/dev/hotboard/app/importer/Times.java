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
    // By their digits alone, so that no unit, nor 20260301, nor a spreadsheet's day number is taken for another.
    private static final Pattern UNIX = Pattern.compile("(\\d{9,10}(?:\\d{3}){0,3})(?:[.,]\\d{1,9})?");
    private static final Pattern BASIC_CLOCK = Pattern.compile("^(\\d{8}T\\d\\d)(\\d\\d)(\\d\\d)");
    private static final Pattern DATE_AND_CLOCK = Pattern.compile(
            "(?<date>.+?)(?:(?:T|,? +)(?<hour>\\d\\d?):(?<minute>\\d\\d)"
                    + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
                    + " ?(?<half>[AP]M)? ?(?:UTC|GMT)?(?<offset>Z|[+-]\\d\\d(?::?\\d\\d)?)?)?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern MAIL_ZONE =
            Pattern.compile("((?:\\p{Alpha}{3}, )?\\d\\d? \\p{Alpha}{3} \\d{2,4} [\\d:]+ )(UT|[ECMP][SD]T)");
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
            return read(text, zone);
        } catch (DateTimeException unreadable) {
            throw new InvalidEventException(field.jsonName() + " " + Text.quote(text) + " cannot be read: "
                    + Text.printable(String.valueOf(unreadable.getMessage())));
        }
    }

    /** The time that an option gives, to which no pattern of the file applies. */
    Instant ofOption(String option, String text) {
        try {
            return recognise(text, zone);
        } catch (DateTimeException unreadable) {
            throw new StartupException(option + " takes a time such as 2026-03-01T09:30:00Z.", unreadable);
        }
    }

    /** Also for one that only an option could settle. */
    boolean isTime(String text) {
        try {
            read(text, zone);
            return true;
        } catch (DateTimeException unreadable) {
            return Dates.AMBIGUOUS.equals(unreadable.getMessage());
        }
    }

    /** Of a time that can be read. */
    boolean differsInUtc(String text) {
        return !zone.normalized().equals(ZoneOffset.UTC) && !read(text, zone).equals(read(text, ZoneOffset.UTC));
    }

    private Instant read(String text, ZoneId local) {
        if (text.length() > MAX_LENGTH) {
            throw new DateTimeException("it is too long");
        }
        return format == null ? recognise(text, local) : parse(text, format, local);
    }

    private Instant recognise(String written, ZoneId local) {
        String text = NameMatching.unpadded(written).replace('\u00a0', ' ').replace('\u202f', ' ');
        Matcher unix = UNIX.matcher(text);
        if (unix.matches()) {
            BigDecimal number = new BigDecimal(text.replace(',', '.'));
            int thousands = (unix.group(1).length() - 9) / 3;
            return Instant.ofEpochMilli(number.movePointRight(3 - 3 * thousands).longValue());
        }
        if (text.startsWith("0000-00-00")) {
            throw new DateTimeException("it is MySQL's date for none; --where leaves such rows out");
        }
        Matcher parts =
                DATE_AND_CLOCK.matcher(BASIC_CLOCK.matcher(withOffset(text)).replaceFirst("$1:$2:$3"));
        if (!parts.matches()) {
            throw new DateTimeException(Dates.EXPECTED);
        }
        LocalDate date = dates.read(parts.group("date"));
        if (parts.group("hour") == null) {
            return date.atStartOfDay(local).toInstant();
        }
        String offset = parts.group("offset");
        ZoneId stated = offset != null
                ? ZoneOffset.of(offset.toUpperCase(Locale.ROOT))
                : NAMES_UTC.matcher(text).find() ? ZoneOffset.UTC : local;
        return ZonedDateTime.of(date, clock(parts), stated).toInstant();
    }

    /** These names of zones have one meaning only in the dates of mail and feeds. */
    private static String withOffset(String text) {
        Matcher mail = MAIL_ZONE.matcher(text);
        if (!mail.matches()) {
            return text;
        }
        String zone = mail.group(2);
        int hoursWest = zone.equals("UT") ? 0 : 5 + "ECMP".indexOf(zone.charAt(0)) - (zone.charAt(1) == 'D' ? 1 : 0);
        return mail.group(1) + "-0" + hoursWest;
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

    private static Instant parse(String text, DateTimeFormatter pattern, ZoneId local) {
        TemporalAccessor parsed = pattern.parse(text);
        LocalTime clock = parsed.query(TemporalQueries.localTime());
        if (clock == null && parsed.isSupported(ChronoField.HOUR_OF_AMPM)) {
            throw new DateTimeException(
                    "--time-format has a 12-hour clock (h) with no AM or PM (a); H is the 24-hour clock");
        }
        ZoneId stated = Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), local);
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
