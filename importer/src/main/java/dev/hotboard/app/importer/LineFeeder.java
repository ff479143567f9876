package dev.hotboard.app.importer;

import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.io.Reader;

/**
 * Hands a CSV parser at most one line at a time, so that a row's line is known, an open quote cannot fill the heap, and
 * a new parser can go on after a broken row.
 */
final class LineFeeder extends Reader {
    private final TextLines lines;
    private String line = "";
    private int position;
    private long rowStart;
    private long rowLength;

    LineFeeder(TextLines lines) {
        this.lines = lines;
    }

    /** Notes that a row starts on the current line, and returns that line's number. */
    long startRow() {
        rowStart = lines.number();
        rowLength = line.length();
        return rowStart;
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
                        + TextLines.MAX_LENGTH + " characters. It may have a quote that is never closed.");
            }
            String next = lines.next();
            if (next == null) {
                return -1;
            }
            line = next + '\n';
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
