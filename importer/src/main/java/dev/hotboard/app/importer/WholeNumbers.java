package dev.hotboard.app.importer;

import dev.hotboard.events.EventDraft.Kind;
import dev.hotboard.events.InvalidEventException;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a count as people and spreadsheets write it, and refuses one that has two meanings. */
final class WholeNumbers {
    private static final int MAX_LENGTH = 30;
    private static final Pattern PLAIN = Pattern.compile("([-+]?\\d+)(?:[.,]00?)?");
    private static final Pattern ROUNDED = Pattern.compile("-?\\d([.,]\\d+)?[Ee]\\+?\\d+");
    private static final Pattern GROUPED = Pattern.compile(
            "(?<digits>[-+]?[1-9]\\d{0,2}(?<mark>[,.'’\\h])\\d{3}(?<more>(?:\\k<mark>\\d{3})*))(?<zeros>(?!\\k<mark>)[.,]00?)?");

    private WholeNumbers() {}

    static long read(SourceRow.Cell cell, SourceRow row) throws InvalidEventException {
        String text = NameMatching.unpadded(cell.text()).replace('−', '-');
        Matcher plain = PLAIN.matcher(text);
        Matcher grouped = GROUPED.matcher(text);
        try {
            if (text.length() > MAX_LENGTH) {
                throw new ArithmeticException();
            }
            if (cell.kind() != Kind.STRING) {
                return new BigDecimal(text).longValueExact();
            }
            if (plain.matches()) {
                return Long.parseLong(plain.group(1));
            }
            if (ROUNDED.matcher(text).matches()) {
                throw new InvalidEventException(
                        cell + " may have been rounded by a spreadsheet; export all its digits");
            }
            if (!grouped.matches()) {
                throw new ArithmeticException();
            }
            if (mayBeFraction(grouped, Objects.requireNonNullElse(row.separator(), ','))) {
                throw new InvalidEventException(
                        cell + " may be thousands or a fraction; export the column without separators between digits");
            }
            return Long.parseLong(grouped.group("digits").replace(grouped.group("mark"), ""));
        } catch (ArithmeticException | NumberFormatException notWhole) {
            throw new InvalidEventException(cell + " is no count; it must be a whole number");
        }
    }

    /** Files with semicolons come from where the comma is the decimal mark, and those with commas from where the dot is. */
    private static boolean mayBeFraction(Matcher grouped, char separator) {
        if (!grouped.group("more").isEmpty() || grouped.group("zeros") != null) {
            return false;
        }
        boolean isWholeEitherWay = grouped.group("digits").endsWith("000");
        return switch (grouped.group("mark")) {
            case "," -> separator == ';' || (separator != ',' && isWholeEitherWay);
            case "." -> separator != ';' || isWholeEitherWay;
            default -> false;
        };
    }
}
