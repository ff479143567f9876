package dev.hotboard.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.EventDraft;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;

/**
 * The one text form of each kind of value: a number in its shortest digits, a flag as 1 or 0, bytes in hexadecimal, and a
 * time as the microseconds since 1970, counted as if in UTC when it has no zone. NULL is null.
 */
final class Cells {
    /** Text is cut to this many code points, one more than the longest that can be used whole. */
    static final int MAX_TEXT = EventDraft.MAX_URL_LENGTH + 1;

    private static final long MICROS = 1_000_000;

    private Cells() {}

    static String number(String written) {
        if (!Character.isDigit(written.charAt(written.length() - 1))) {
            return written.equalsIgnoreCase("NaN") ? "NaN" : written.matches("-.*|NEG.*") ? "-Infinity" : "Infinity";
        }
        if (written.indexOf('.') < 0 && written.indexOf('e') < 0 && written.indexOf('E') < 0) {
            return written;
        }
        return new BigDecimal(written).stripTrailingZeros().toPlainString();
    }

    static String flag(boolean value) {
        return value ? "1" : "0";
    }

    /** Times beyond the range, such as PostgreSQL's infinity, become its ends. */
    static String time(long epochSecond, int nanos) {
        long limit = Long.MAX_VALUE / MICROS - 1;
        return Long.toString(Math.max(-limit, Math.min(limit, epochSecond)) * MICROS + nanos / 1_000);
    }

    static String time(Instant time) {
        return time(time.getEpochSecond(), time.getNano());
    }

    static String time(LocalDateTime time) {
        return time(time.toInstant(ZoneOffset.UTC));
    }

    static LocalDateTime toTime(String cell) {
        long micros = Long.parseLong(cell);
        return LocalDateTime.ofEpochSecond(
                Math.floorDiv(micros, MICROS), (int) Math.floorMod(micros, MICROS) * 1_000, ZoneOffset.UTC);
    }

    static String cut(String text, int codePoints) {
        return text.length() <= codePoints || text.codePointCount(0, text.length()) <= codePoints
                ? text
                : text.substring(0, text.offsetByCodePoints(0, codePoints));
    }

    /** The cell that a value in {@code where} stands for, unless the column cannot hold it. */
    static Optional<String> ofLiteral(String literal, Column column, ZoneId zone) {
        try {
            return Optional.of(
                    switch (column.kind()) {
                        case NUMBER -> numberOrFlag(literal);
                        case INSTANT -> time(timeOf(literal, zone).toInstant());
                        case LOCAL_TIME -> time(timeOf(literal, zone).toLocalDateTime());
                        case BYTES -> HexFormat.of().formatHex(literal.getBytes(UTF_8));
                        case TEXT, UNSUPPORTED -> literal;
                    });
        } catch (NumberFormatException | DateTimeException unreadable) {
            return Optional.empty();
        }
    }

    private static String numberOrFlag(String literal) {
        return switch (literal.toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes" -> flag(true);
            case "false", "f", "no" -> flag(false);
            default -> {
                BigDecimal number = new BigDecimal(literal).stripTrailingZeros();
                if (Math.abs(number.scale()) > MAX_TEXT) {
                    throw new NumberFormatException();
                }
                yield number.toPlainString();
            }
        };
    }

    private static java.time.ZonedDateTime timeOf(String literal, ZoneId zone) {
        String iso = literal.length() == "2000-01-01".length() ? literal + "T00:00" : literal.replace(' ', 'T');
        return java.time.ZonedDateTime.parse(iso, java.time.format.DateTimeFormatter.ISO_DATE_TIME.withZone(zone))
                .withZoneSameInstant(zone);
    }
}
