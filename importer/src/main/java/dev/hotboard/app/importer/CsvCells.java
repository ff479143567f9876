package dev.hotboard.app.importer;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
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

    CsvCells(Reader text, char separator) throws IOException {
        parser = CSV.createParser(text);
        parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
    }

    /** Whether there is another row. The reader is asked for nothing past that row's first characters. */
    boolean startRow() throws IOException {
        return parser.nextToken() == JsonToken.START_ARRAY;
    }

    /** The row's cells without their padding, up to the last that is not empty. */
    List<String> finishRow() throws IOException {
        List<String> cells = new ArrayList<>();
        int filled = 0;
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
            String cell = NameMatching.unpadded(parser.getText());
            cells.add(cell);
            if (!cell.isEmpty()) {
                filled = cells.size();
            }
        }
        return cells.subList(0, filled);
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
