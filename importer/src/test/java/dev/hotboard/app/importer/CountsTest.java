package dev.hotboard.app.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountsTest {
    private static final String VIEWS = "--type=ARTICLE_VIEWED";
    private static final String COLUMNS = "--column=articleId=post,occurredAt=day,count=n";

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource({"ARTICLE_LIKED,likes,1", "ARTICLE_UNLIKED,likes,-1", "COMMENT_CREATED,comments,1"})
    void aMappedCountDecidesHowManyLikesOrCommentsARowIs(String type, String signal, long sign) {
        String csv = "post,day,n\na,2026-03-01,301\nb,2026-03-01,0\nc,2026-03-01,1\nd,2026-03-01,-3\n";
        String json = """
                {"post":"a","day":"2026-03-01","n":301}
                {"post":"b","day":"2026-03-01","n":0}
                {"post":"c","day":"2026-03-01","n":"1"}
                {"post":"d","day":"2026-03-01","n":-3.000}
                """;

        ImportRun run = ImportRun.of(directory, json, "--type=" + type, COLUMNS);

        assertThat(run.sums()).isEqualTo(Map.of("a " + signal, 301 * sign, "c " + signal, sign, "d " + signal, -3L));
        assertThat(run.sent())
                .isEqualTo(
                        ImportRun.of(directory, csv, "--type=" + type, COLUMNS).sent());
    }

    @Test
    void aRowOfOneLikeKeepsTheIdThatItHasWithNoCount() {
        assertThat(ImportRun.of(directory, "post,day,n\n7,2026-03-02,1\n", "--type=ARTICLE_LIKED", COLUMNS)
                        .sent())
                .extracting(Event::eventId)
                .containsExactly("i1-78f5f52ff58daa1631d3ecbd-1");
    }

    @Test
    void anEmptyCountInATableAddsNothingAndIsCounted() {
        String csv = "post,day,n\na,2026-03-01,12\nb,2026-03-01,\nc,2026-03-01,NULL\nd,2026-03-01\ne,2026-03-01,0\n";
        String json = Stream.of(",'n':null", ",'n':12", ",'n':''", "", ",'n':NaN")
                .map(count -> ("{'post':'a','day':'2026-03-01'" + count + "}\n").replace('\'', '"'))
                .collect(Collectors.joining());
        for (String text : List.of(csv, json)) {
            ImportRun run = ImportRun.of(directory, text, VIEWS, COLUMNS);
            assertThat(run.sums()).isEqualTo(Map.of("a views", 12L));
            assertThat(run.output()).contains("4  with an empty count");
        }
    }

    @Test
    void inALogOfSeveralTypesALikeNeedsNoCountAndADoubtfulOneIsNoted() {
        String log = """
                type,articleId,occurredAt,count
                ARTICLE_LIKED,a,2026-03-01,
                ARTICLE_LIKED,a,2026-03-01,0
                ARTICLE_VIEWED,a,2026-03-01,
                COMMENT_CREATED,a,2026-03-01,4
                """;

        ImportRun usual = ImportRun.of(directory, log);

        assertThat(usual.sums()).isEqualTo(Map.of("a likes", 2L, "a views", 1L, "a comments", 4L));
        assertThat(usual.output()).contains("2 rows count once");
        assertThat(ImportRun.of(directory, log, "--column=count=count").sums())
                .isEqualTo(Map.of("a likes", 1L, "a comments", 4L));
    }

    @Test
    void hotboardsOwnLikeIsOneWhateverItsPayloadSays() {
        String like =
                "{\"type\":\"ARTICLE_LIKED\",\"articleId\":\"a\",\"occurredAt\":\"2026-03-01\",\"payload\":{\"count\":5}}";

        assertThat(ImportRun.of(directory, like).sums()).isEqualTo(Map.of("a likes", 1L));
        assertThat(ImportRun.of(directory, like).output()).contains("1 rows count once");
        assertThat(ImportRun.of(directory, like, "--column=count=payload.count").sums())
                .isEqualTo(Map.of("a likes", 5L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '/', quoteCharacter = '`', textBlock = """
            , / 1,250      / 1250
            , / 1,000      / 1000
            , / 1,250.00   / 1250
            , / 12.345.678 / 12345678
            , / +12.0      / 12
            ; / 1.250      / 1250
            ; / 1.000,00   / 1000
            ; / 1 250      / 1250
            ; / 1'250      / 1250
            | / 1,250      / 1250
            """)
    void digitsMayBeGroupedWhereThatHasOneMeaning(String separator, String written, long meant) {
        assertThat(views(separator, written).sums()).isEqualTo(Map.of("a views", meant));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '/', textBlock = """
            , / 1.250  / thousands or a fraction
            ; / 1,250  / thousands or a fraction
            | / 1,000  / thousands or a fraction
            , / 1.2k   / whole number
            , / 0,250  / whole number
            , / 12,50  / whole number
            , / 1.2E+5 / rounded
            , / -4     / from 1 to
            """)
    void anyOtherCountIsRefusedWithItsCause(String separator, String written, String cause) {
        assertThat(views(separator, written).refusal()).contains("line 2: ", written, cause);
    }

    @Test
    void anInfiniteCountIsNotAnEmptyOne() {
        assertThat(ImportRun.of(directory, "{\"post\":1,\"day\":\"2026-03-01\",\"n\":Infinity}", VIEWS, COLUMNS)
                        .refusal())
                .contains("\"Infinity\" is no count");
    }

    @Test
    void aCountOnArticlesIsRefusedWithTheOptionForTotals() {
        assertThat(ImportRun.of(directory, "", "--type=ARTICLE_CREATED", COLUMNS)
                        .refusal())
                .contains("--signal");
    }

    private ImportRun views(String separator, String count) {
        String text = String.join(separator, "post", "day", "n\na", "2026-03-01", '"' + count + '"');
        return ImportRun.of(directory, text, VIEWS, COLUMNS);
    }
}
