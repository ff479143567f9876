package dev.hotboard.app.importer;

import dev.hotboard.plumbing.health.StartupException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.jspecify.annotations.Nullable;

/** The physical lines of a plain or gzipped stream, numbered from 1 and of bounded length. */
final class TextLines {
    static final int MAX_LENGTH = 1_000_000;
    private static final char BYTE_ORDER_MARK = '\ufeff';

    private final BufferedReader reader;
    private final Charset charset;
    private final boolean carriageReturnEndsLine;
    private final StringBuilder line = new StringBuilder();
    private long number;
    private boolean afterCarriageReturn;

    /** @param carriageReturnEndsLine false for a file in which one without a line feed is text */
    TextLines(InputStream bytes, Charset charset, boolean carriageReturnEndsLine) throws IOException {
        // A decoder that throws cannot tell the line. NUL, which no text holds, marks the place instead.
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith("\0");
        this.reader = new BufferedReader(new InputStreamReader(unzipped(bytes), decoder));
        this.charset = charset;
        this.carriageReturnEndsLine = carriageReturnEndsLine;
        reader.mark(1);
        if (reader.read() != BYTE_ORDER_MARK) {
            reader.reset();
        }
    }

    /** The text up to the length of the longest line and its ending. It is still to be read afterwards. */
    String start() throws IOException {
        CharBuffer text = CharBuffer.allocate(MAX_LENGTH + 1);
        reader.mark(text.capacity() + 1);
        for (int count = 0; count >= 0 && text.hasRemaining(); ) {
            count = reader.read(text);
        }
        reader.reset();
        return text.flip().toString();
    }

    /** The next line without its ending, or null after the last. */
    @Nullable
    String next() throws IOException {
        line.setLength(0);
        int next = reader.read();
        if (afterCarriageReturn && next == '\n') {
            next = reader.read();
        }
        if (next < 0) {
            return null;
        }
        number++;
        for (; next >= 0 && next != '\n' && !(next == '\r' && carriageReturnEndsLine); next = reader.read()) {
            append((char) next);
        }
        afterCarriageReturn = next == '\r';
        boolean endsWithReturn = !line.isEmpty() && line.charAt(line.length() - 1) == '\r';
        return line.substring(0, line.length() - (endsWithReturn ? 1 : 0));
    }

    /** The number of the line that was returned last. */
    long number() {
        return number;
    }

    /** The whole text instead, with lines of any length. */
    Reader all() {
        number = 1;
        return new Reader() {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = reader.read(buffer, offset, length);
                for (int i = offset; i < offset + count; i++) {
                    requireText(buffer[i]);
                    number += buffer[i] == '\n' ? 1 : 0;
                }
                return count;
            }

            @Override
            public void close() throws IOException {
                reader.close();
            }
        };
    }

    private void append(char next) {
        requireText(next);
        if (line.length() == MAX_LENGTH) {
            throw new StartupException("Line " + number + " is over the limit of " + MAX_LENGTH + " characters.");
        }
        // Files that were joined have one at the start of each.
        if (next != BYTE_ORDER_MARK || !line.isEmpty()) {
            line.append(next);
        }
    }

    private void requireText(char next) {
        if (next == '\0') {
            throw new StartupException("Line " + number + " is not " + charset.name()
                    + " text. Unpack any archive but gzip, save a spreadsheet as CSV UTF-8, or name the file's encoding,"
                    + " such as --encoding UTF-16 or --encoding windows-1252.");
        }
    }

    private static InputStream unzipped(InputStream bytes) throws IOException {
        InputStream buffered = new BufferedInputStream(bytes, 64 << 10);
        buffered.mark(2);
        byte[] start = buffered.readNBytes(2);
        buffered.reset();
        // Not the JDK's class, which can take a pause in a pipe, or a damaged later member, for the end.
        return GzipCompressorInputStream.matches(start, start.length)
                ? GzipCompressorInputStream.builder()
                        .setDecompressConcatenated(true)
                        .setInputStream(buffered)
                        .get()
                : buffered;
    }
}
