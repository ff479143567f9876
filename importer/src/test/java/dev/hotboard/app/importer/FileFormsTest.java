package dev.hotboard.app.importer;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FileFormsTest {
    private static final String HEADER = "type,articleId,occurredAt,title,boardId,count\n";
    private static final String CREATED = "ARTICLE_CREATED,7,2026-03-01T09:00:00Z,Café,news,\n";
    private static final String VIEWED = "ARTICLE_VIEWED,7,2026-03-01T10:00:00Z,,,5\n";
    private static final String CSV = HEADER + CREATED + VIEWED + VIEWED;
    private static final String NDJSON = """
            {"type":"ARTICLE_CREATED","articleId":7,"occurredAt":"2026-03-01 09:00","payload":{"title":"Café","boardId":"news","type":"x"}}
            {"type":"ARTICLE_VIEWED","articleId":"7","occurredAt":1772359200,"payload":{"count":5},"other":{"count":9}}
            {"eventId":null,"Type":"article viewed","article_id":"7","occurred_at":1772359200000,"count":"5","payload":[]}
            """;

    @TempDir
    Path directory;

    static Stream<String> sameData() {
        return Stream.of(
                "\ufeff" + CSV.replace("\n", "\r\n"),
                CSV.replace('\n', '\r'),
                CSV.strip(),
                CSV.replace(',', ';'),
                CSV.replace(',', '\t'),
                "sep=|\n" + CSV.replace(',', '|'),
                "\"Events, March\";;\n;;\n\n" + CSV.replace(',', ';'),
                CSV.replace("\n", ",,\n\n,,,,\n"),
                CSV.replace(",", " ,\u00a0"),
                CSV.replaceAll("[^,\n]+", "\"$0\""),
                CSV.replace(HEADER, "TYPE,Article ID,occurred_at,Title,payload.boardId,COUNT\n"),
                CSV.replace("ARTICLE_VIEWED", "Article viewed"),
                CSV.replace(",7,", ",=\"7\","),
                CSV.replace(",5\n", ",5.0\n"),
                CSV.replace("news,", "news,NULL"),
                HEADER + VIEWED + CREATED + "\ufeff" + HEADER + VIEWED,
                NDJSON,
                "[" + NDJSON.strip().replace('\n', ',') + "]",
                "\ufeff[\r\n" + NDJSON.strip().replace("\n", ",\r\n").replace("{", "{\r\n  ") + "\r\n]\r\n",
                NDJSON.replace("{", "{\n"),
                "\ufeff" + NDJSON.replace("\n", "\r\n \r\n"));
    }

    @ParameterizedTest
    @MethodSource("sameData")
    void theSameDataSavedAnotherWayGivesTheSameEventsAndIds(String text) {
        assertThat(ImportRun.of(directory, text).sent()).hasSize(3).isEqualTo(plain());
    }

    @Test
    void everyMemberOfAGzipFileIsRead() throws IOException {
        assertThat(ImportRun.of(directory, gzip(HEADER + CREATED, VIEWED + VIEWED))
                        .sent())
                .isEqualTo(plain());
    }

    @Test
    void aGzipFileIsRefusedWhereverItIsCut() throws IOException {
        byte[] whole = gzip(HEADER + CREATED, VIEWED);
        int firstMember = gzip(HEADER + CREATED).length;
        for (int length : List.of(5, 40, firstMember - 3, firstMember + 4, whole.length - 1)) {
            assertThat(ImportRun.of(directory, Arrays.copyOf(whole, length)).refusal())
                    .contains("truncated");
        }
    }

    @Test
    void anotherEncodingIsRefusedUntilItIsNamed() {
        for (Charset charset : List.of(UTF_16, UTF_16LE, Charset.forName("windows-1252"))) {
            byte[] bytes = CSV.getBytes(charset);
            assertThat(ImportRun.of(directory, bytes).refusal())
                    .contains("Line " + (charset.name().startsWith("UTF") ? 1 : 2) + " is not UTF-8", "--encoding");
            assertThat(ImportRun.of(directory, bytes, "--encoding=" + charset).sent())
                    .isEqualTo(plain());
        }
    }

    @Test
    void aQuotedCellKeepsItsSeparatorsQuotesAndLineBreaks() {
        String text = HEADER + CREATED.replace("Café", "\"a, \"\"b\"\"\r\nc\"");
        assertThat(ImportRun.of(directory, text).sent())
                .extracting(Event::payload)
                .containsExactly(new Payload.Description("a, \"b\"\nc", "news"));
    }

    @Test
    void badRowsAreNamedByTheirPhysicalLines() {
        String text = "Title\n\n" + HEADER + CREATED.replace("Café", "\"two\nlines\"")
                + "ARTICLE_LIKED,7,soon\n\nARTICLE_LIKED,\"7\"x,1772359200\n" + CREATED.replace("Café", "a, b, c")
                + VIEWED + CREATED.replace("Café", "\"open") + VIEWED;
        assertThat(ImportRun.of(directory, text.replace("\n", "\r\n")).refusal())
                .contains("line 6: occurredAt \"soon\"", "line 8: a quote", "line 9: the row has 7 cells")
                .contains("line 11: a quote is out of place in this row, which runs on to line 12")
                .contains("2  events", "4  bad rows");
    }

    @Test
    void badJsonLinesAreNamedToo() {
        String text = "Export\n" + NDJSON + "{\"type\":\n[1]\n{\"payload\":\"{}\"}\n{\"type\":\"ARTICLE_LIKED\"}\n";
        assertThat(ImportRun.of(directory, text).refusal())
                .contains("line 1: each line", "line 5: not valid JSON", "line 6: each line")
                .contains("line 7: payload must be", "line 8: articleId is missing");
    }

    @Test
    void aHugeLineAndAnEndlessQuoteAreRefusedAtTheLimit() {
        assertThat(ImportRun.of(directory, CSV + "x".repeat(TextLines.MAX_LENGTH + 1))
                        .refusal())
                .contains("Line 5 is over the limit of 1000000");
        assertThat(ImportRun.of(directory, CSV + "\"" + VIEWED.repeat(30_000)).refusal())
                .contains("starts on line 5", "never closed");
    }

    @Test
    void aFileThatCannotBeUnderstoodSaysWhatWouldHelp() {
        assertThat(ImportRun.of(directory, "Report\nwhen;type;post\n1;2;3\n").refusal())
                .contains("Line 2 has [\"when\", \"type\", \"post\"]", "--column articleId=NAME");
        assertThat(ImportRun.of(directory, CSV, "--column=url=link").refusal()).contains("lacks \"link\"");
        assertThat(ImportRun.of(directory, "article_id," + CSV).refusal()).contains("\"articleId\" is there twice");
    }

    private List<Event> plain() {
        return ImportRun.of(directory, CSV).sent();
    }

    private static byte[] gzip(String... members) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String member : members) {
            try (OutputStream zipped = new GZIPOutputStream(bytes)) {
                zipped.write(member.getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
