package dev.hotboard.app.importer;

import dev.hotboard.plumbing.health.StartupException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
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
    private final StringBuilder line = new StringBuilder();
    private long number;
    private boolean afterCarriageReturn;

    TextLines(InputStream bytes, Charset charset) throws IOException {
        // A decoder that throws cannot tell the line. NUL, which no text holds, marks the place instead.
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith("\0");
        this.reader = new BufferedReader(new InputStreamReader(unzipped(bytes), decoder));
        this.charset = charset;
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
        for (; next >= 0 && next != '\n' && next != '\r'; next = reader.read()) {
            append((char) next);
        }
        afterCarriageReturn = next == '\r';
        return line.toString();
    }

    /** The number of the line that was returned last. */
    long number() {
        return number;
    }

    private void append(char next) {
        if (next == '\0') {
            throw new StartupException("Line " + number + " is not " + charset.name()
                    + " text. Save the file as CSV UTF-8, or name its encoding, such as --encoding UTF-16 or"
                    + " --encoding windows-1252.");
        }
        if (line.length() == MAX_LENGTH) {
            throw new StartupException("Line " + number + " is over the limit of " + MAX_LENGTH + " characters.");
        }
        if (next != BYTE_ORDER_MARK || !line.isEmpty()) {
            line.append(next);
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
