package dev.hotboard.app.importer;

import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** @param escapes whether a backslash escapes the next character, as MySQL writes it */
record CsvSyntax(char separator, boolean quotes, boolean escapes) {
    private static final Pattern ESCAPE_OR_RETURN = Pattern.compile("\\\\.|\r", Pattern.DOTALL);

    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[-\\d.]*|\\\\N");

    /** Those that a file of this dialect may have which starts with this line, the most usual first. */
    static List<CsvSyntax> of(FileOptions.@Nullable Dialect dialect, String line) {
        boolean isMySql = dialect == FileOptions.Dialect.MYSQL;
        return Stream.of(',', ';', '\t', '|')
                .map(separator ->
                        new CsvSyntax(separator, !isMySql || separator != '\t' || quotesEveryText(line), isMySql))
                .toList();
    }

    /** Between tabs, MySQL puts either every text in quotes or none. */
    private static boolean quotesEveryText(String line) {
        return line.contains("\"")
                && Arrays.stream(line.split("\t", -1))
                        .allMatch(cell -> cell.startsWith("\"")
                                || NEEDS_NO_QUOTES.matcher(cell).matches());
    }

    CsvSchema schema() {
        CsvSchema plain = CsvSchema.emptySchema().withColumnSeparator(separator);
        CsvSchema schema = quotes ? plain : plain.withoutQuoteChar();
        return escapes ? schema.withEscapeChar('\\') : schema;
    }

    /** The parser would read MySQL's null as the letter N, and a carriage return, which MySQL leaves bare, as a row's end. */
    String forParser(String line) {
        return escapes
                ? ESCAPE_OR_RETURN.matcher(line).replaceAll(found -> switch (found.group()) {
                    case "\\N" -> "";
                    case "\r" -> Matcher.quoteReplacement("\\r");
                    default -> "$0";
                })
                : line;
    }

    /** The cells of one line; none if it is no whole row in this syntax. */
    List<String> split(String line) {
        try (CsvCells cells = new CsvCells(new StringReader(forParser(line)), this)) {
            return cells.startRow() ? cells.finishRow() : List.of();
        } catch (IOException otherSyntax) {
            return List.of();
        }
    }

    /** The same, as if quotes and backslashes were text. */
    List<String> splitPlainly(String line) {
        return new CsvSyntax(separator, false, false).split(line);
    }
}
