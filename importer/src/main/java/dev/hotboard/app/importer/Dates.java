package dev.hotboard.app.importer;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a date in ISO 8601 or as spreadsheets spell it, and refuses one that has two meanings. */
final class Dates {
    static final String EXPECTED =
            "it is not ISO 8601, RFC 1123 or a Unix time; --time-format takes a pattern for other spellings";
    static final String AMBIGUOUS = "the order of day, month and year is ambiguous; give --date-order DMY, MDY or YMD";

    private static final Pattern BASIC = Pattern.compile("((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)");
    private static final Pattern NUMBERS =
            Pattern.compile("(\\d{4}|\\d\\d?)([-/.]) ?(\\d\\d?)\\2 ?(\\d{4}|\\d\\d?)\\.?");
    private static final String WEEKDAY = "(?:\\p{Alpha}{3,9},? )?";
    private static final Pattern DAY_FIRST =
            Pattern.compile(WEEKDAY + "(?<day>\\d\\d?)[- ](?<month>\\p{Alpha}{3,9})[- ](?<year>\\d{4}|\\d\\d)");
    private static final Pattern MONTH_FIRST =
            Pattern.compile(WEEKDAY + "(?<month>\\p{Alpha}{3,9}) (?<day>\\d\\d?),? (?<year>\\d{4})");
    private static final Pattern SPREADSHEET_NUMBER = Pattern.compile("\\d{5}([.,]\\d+)?|\\d([.,]\\d+)?[Ee]\\+?\\d+");

    private final @Nullable DateOrder order;

    Dates(@Nullable DateOrder order) {
        this.order = order;
    }

    /** @throws DateTimeException with the cause, and the option that settles it */
    LocalDate read(String text) {
        Matcher parts = NUMBERS.matcher(text);
        if (parts.matches()) {
            return ofNumbers(parts.group(1), parts.group(3), parts.group(4), parts.group(2));
        }
        if (parts.usePattern(BASIC).matches()) {
            return of(parts.group(1), Integer.parseInt(parts.group(2)), parts.group(3));
        }
        if (parts.usePattern(DAY_FIRST).matches()
                || parts.usePattern(MONTH_FIRST).matches()) {
            return of(parts.group("year"), month(parts.group("month")), parts.group("day"));
        }
        throw new DateTimeException(
                parts.usePattern(SPREADSHEET_NUMBER).matches()
                        ? "it looks like a spreadsheet's day number or a rounded number; export the column as yyyy-mm-dd hh:mm:ss"
                        : EXPECTED);
    }

    private LocalDate ofNumbers(String first, String second, String third, String separator) {
        return switch (orderOf(first, second, third, separator)) {
            case YMD -> of(first, Integer.parseInt(second), third);
            case DMY -> of(third, Integer.parseInt(second), first);
            case MDY -> of(third, Integer.parseInt(first), second);
        };
    }

    private DateOrder orderOf(String first, String second, String third, String separator) {
        if (first.length() == 4) {
            return DateOrder.YMD;
        }
        if (order != null) {
            return order;
        }
        if (third.length() == 4) {
            int left = Integer.parseInt(first);
            int middle = Integer.parseInt(second);
            if (middle > 12) {
                return DateOrder.MDY;
            }
            // Where dates are written with dots, the day comes first.
            if (left > 12 || left == middle || separator.equals(".")) {
                return DateOrder.DMY;
            }
        }
        throw new DateTimeException(AMBIGUOUS);
    }

    private static int month(String name) {
        return Arrays.stream(Month.values())
                .filter(month -> month.name().startsWith(name.toUpperCase(Locale.ROOT)))
                .findAny()
                .orElseThrow(() -> new DateTimeException(EXPECTED))
                .getValue();
    }

    private static LocalDate of(String year, int month, String day) {
        int century = year.length() < 4 ? 2000 : 0;
        return LocalDate.of(century + Integer.parseInt(year), month, Integer.parseInt(day));
    }
}
