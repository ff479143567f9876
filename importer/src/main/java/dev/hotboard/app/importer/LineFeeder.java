package dev.hotboard.app.importer;

import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/**
 * Hands a CSV parser at most one line at a time, so that a row's lines are known, an open quote cannot fill the heap, and
 * a new parser can go on after a broken row.
 */
final class LineFeeder extends Reader {
    private final TextLines lines;
    private final CsvSyntax syntax;
    /** From the current row's first on. The parser may have asked for one more than the row has. */
    private final List<String> recent = new ArrayList<>();

    private int linesInRow;
    private String line;
    private int position;
    private long rowStart;
    private long rowLength;

    /** @param first the line that has been read already, if it is a row; else empty */
    LineFeeder(String first, TextLines lines, CsvSyntax syntax) {
        this.lines = lines;
        this.syntax = syntax;
        this.line = first.isEmpty() ? "" : syntax.forParser(first) + '\n';
        recent.add(first);
    }

    /** Notes that a row starts on the current line, and returns that line's number. */
    long startRow() {
        rowStart = lines.number();
        rowLength = line.length();
        recent.subList(0, recent.size() - 1).clear();
        return rowStart;
    }

    void noteCell() {
        linesInRow = recent.size();
    }

    /** Up to its last cell. */
    List<String> linesOfRow() {
        return recent.subList(0, linesInRow);
    }

    void dropRestOfLine() {
        position = line.length();
        rowLength = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (position == line.length()) {
            if (rowLength > TextLines.MAX_LENGTH + 1) {
                throw new StartupException("The row that starts on line " + rowStart + " is over the limit of "
                        + TextLines.MAX_LENGTH + " characters. It may have a quote that is never closed"
                        + (syntax.escapes() ? "." : "; for a file from MySQL, give --dialect mysql."));
            }
            String next = lines.next();
            if (next == null) {
                return -1;
            }
            recent.add(next);
            line = syntax.forParser(next) + '\n';
            position = 0;
            rowLength += line.length();
        }
        int count = Math.min(length, line.length() - position);
        line.getChars(position, position + count, buffer, offset);
        position += count;
        return count;
    }

    /** The lines outlive each parser. */
    @Override
    public void close() {}
}
