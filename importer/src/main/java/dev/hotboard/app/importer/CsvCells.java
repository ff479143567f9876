package dev.hotboard.app.importer;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/** Splits CSV text into rows of cells. */
final class CsvCells implements Closeable {
    private static final CsvFactory CSV =
            CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

    private final CsvParser parser;

    CsvCells(Reader text, CsvSyntax syntax) throws IOException {
        parser = CSV.createParser(text);
        parser.setSchema(syntax.schema());
    }

    /** Whether there is another row. The reader has been asked for nothing past that row's first characters. */
    boolean startRow() throws IOException {
        return parser.nextToken() == JsonToken.START_ARRAY;
    }

    /** The row's cells without their padding. */
    List<String> finishRow() throws IOException {
        return finishRow(() -> {});
    }

    /** @param afterCell runs before the reader is asked for the next row */
    List<String> finishRow(Runnable afterCell) throws IOException {
        List<String> cells = new ArrayList<>();
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
            cells.add(NameMatching.unpadded(parser.getText()));
            afterCell.run();
        }
        return cells;
    }

    static List<String> upToLastFilled(List<String> cells) {
        int filled = cells.size();
        while (filled > 0 && cells.get(filled - 1).isEmpty()) {
            filled--;
        }
        return cells.subList(0, filled);
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
