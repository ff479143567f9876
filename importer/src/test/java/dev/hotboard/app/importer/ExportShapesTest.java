package dev.hotboard.app.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportShapesTest {
    private static final String MYSQL = "--dialect=mysql";
    private static final String ITEM = "{\"id\":%d,\"created_at\":\"2026-01-02\",\"title\":\"Post %<d\"}";

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(strings = {"\t", ",", "|"})
    void anOpenQuoteNeverSwallowsRowsInSilence(String separator) {
        String text =
                "id,created_at,title\n1,2026-01-02,\"Open\n2,2026-01-02,Lost\n3,2026-01-02,32\"\n4,2026-01-02,Tea\n"
                        .replace(",", separator);

        assertThat(articles(text).refusal()).contains("line 2: ", "up to line 4", "--dialect mysql");
        assertThat(articles(text.replace("title", "title" + separator + "url")).refusal())
                .contains("up to line 4");
        assertThat(articles(text, "--dialect=csv").titles()).hasSize(2);
    }

    @Test
    void aSpreadsheetsValueOfSeveralLinesIsStillOneValue() {
        assertThat(articles("id\tcreated_at\ttitle\n1\t2026-01-02\t\"Two\nlines\twith\ttabs\"\n")
                        .titles())
                .containsExactly("Two\nlines\twith\ttabs");
        assertThat(articles("id,body,created_at,title\n1,\"Hello\nThanks, Bob\",2026-01-02,Tea\n2,x,2026-01-02,Pie\n")
                        .titles())
                .containsExactly("Tea", "Pie");
    }

    @Test
    void theBatchOutputOfMySqlHasNoQuotesAndLeavesCarriageReturnsBare() {
        String text = """
                id\tcreated_at\turl\ttitle
                1\t2026-01-02\tNULL\t"Open
                2\t2026-01-02\t/2\ta\\tb\r\\nC:\\\\New\r
                3\t2026-01-02\tNULL\t"Best" at 32"
                """;

        assertThat(articles(text, MYSQL).titles()).containsExactly("\"Open", "a\tb\r\nC:\\New", "\"Best\" at 32\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1\t2026-01-02 08:00:00\t\"a\", b\\\nc\t\\N\n",
                "1,2026-01-02 08:00:00,\\\"a\"\\, b\\\nc,\\N\n",
                "1,\"2026-01-02 08:00:00\",\"\\\"a\\\", b\\\nc\",\\N\r\n",
                "1\t\"2026-01-02 08:00:00\"\t\"\\\"a\\\", b\\nc\"\t\\N\n",
                "1\t1767225600\t\"\\\"a\\\", b\\\nc\"\t\\N\n"
            })
    void anOutfileOfMySqlIsReadWithOrWithoutItsQuotes(String text) {
        assertThat(articles(text, MYSQL, "--no-header", "--column=articleId=1,occurredAt=2,title=3,writerId=4")
                        .sent())
                .extracting(Event::payload)
                .containsExactly(new Payload.Description("\"a\", b\nc", "b"));
    }

    @Test
    void withNoHeaderColumnsGoByNumberAndTheFirstRowGivesTheWidth() {
        String[] options = {"--no-header", "--column=articleId=1,occurredAt=2,title=3"};
        String rows = "7;2026-01-02 08:00;Salt, pepper, oil, tea;\n8;2026-01-02 09:00;Bikes;x\n";

        assertThat(articles("sep=;\n\n" + rows, options).titles()).containsExactly("Salt, pepper, oil, tea", "Bikes");
        assertThat(articles(rows + "9;2026-01-02;a;b;c\n", options).refusal()).contains("line 3: ", "the first row 4");
        assertThat(articles("7,2026-01-02\n", options).refusal()).contains("lacks \"3\"");
        assertThat(articles("7,2026-01-02,\"a\nb\"\n", options[0], options[1] + ",url=4")
                        .refusal())
                .contains("only 3 columns");
        assertThat(articles(rows, options[1]).refusal()).contains("--no-header");
    }

    @Test
    void conditionsApplyBeforeARowIsJudged() {
        String text = """
                id,created_at,title,kind,status,deleted
                1,2026-01-02,Kept,post,Publish,NULL
                2,0000-00-00 00:00:00,,post,auto-draft,
                3,2026-01-02,Also,page,publish,
                4,2026-01-02,Gone,post,publish,2026-01-03
                5,2026-01-02,,menu,publish,
                """;

        ImportRun run = articles(
                text, "--where=kind=post", "--where=Kind=page", "--where=status!=auto-draft", "--where=deleted=");

        assertThat(run.titles()).containsExactly("Kept", "Also");
        assertThat(run.output()).contains("3  left out by --where", "\"kind\" is, for example, [\"menu\"]");
        assertThat(articles(text, "--where=kind=post,status=publish").refusal()).contains("No row meets", "\"page\"");
        assertThat(articles(text, "--where=status!=auto-draft,trash", "--dry-run")
                        .output())
                .contains("no row has \"auto-draft,trash\"");
        assertThat(articles(text, "--where=sort=post").refusal()).contains("\"sort\" (named by --where)");
    }

    @Test
    void conditionsReachIntoJson() {
        String text = """
                {"id":1,"created_at":"2026-01-02","title":"Kept","by":{"bot":false},"flair":NaN}
                {"id":2,"by":{"bot":true}}
                {"id":3,"by":{"bot":false},"marks":["old",1.0]}
                """;
        assertThat(articles(text, "--where=by.bot=false", "--where=marks!=1").titles())
                .containsExactly("Kept");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'data':{'tags':[1],'posts':[%s,%s]},'more':{'posts':[7]}}",
                "{\n'data': {'posts': [\n%s,\n%s\n]}}",
                "{'data':{'posts':[%s]}}\n{'data':{'posts':[%s]}}",
                "[{'kind':'head'},{'data':[{'posts':[%s,%s]}]}]"
            })
    void itemsAreFoundInsideDocuments(String shape) {
        String text = shape.replace('\'', '"').replace("%s", "%1$s").formatted(ITEM.formatted(1));

        assertThat(articles(text, "--items=data.posts").titles()).containsExactly("Post 1", "Post 1");
        assertThat(articles(text, "--items=posts").refusal()).contains("names no array", "\"data.posts\"");
        assertThat(articles(text).refusal()).hasLineCount(1).contains("give --items data");
    }

    @Test
    void aDocumentMayBeOneLineOfAnyLength() {
        String items = IntStream.range(0, 20_000).mapToObj(ITEM::formatted).collect(Collectors.joining(",", "[", "]"));
        String wrapped = "{\"posts\":" + items + "}";

        assertThat(items.length()).isGreaterThan(TextLines.MAX_LENGTH);
        assertThat(articles(items).sent()).hasSize(20_000);
        assertThat(articles(wrapped).refusal()).contains("--items posts");
    }

    @Test
    void aBrokenDocumentSendsNothingAndABadItemIsNamed() {
        String start = "[\n" + ITEM.formatted(1) + ",\n";

        assertThat(articles(start + "{\"id\":", "--keep-going").refusal()).contains("cannot be read at line 3");
        assertThat(articles(start + "7, {}]").refusal())
                .contains("item 2 on line 3: each item", "item 3 on line 3: articleId");
        assertThat(articles(start + "\"\0\"]").refusal()).contains("Line 3 is not UTF-8");
    }

    private ImportRun articles(String text, String... more) {
        Stream<String> usual = Stream.of("--type=ARTICLE_CREATED", "--board=b");
        return ImportRun.of(
                directory, text, Stream.concat(usual, Stream.of(more)).toArray(String[]::new));
    }
}
