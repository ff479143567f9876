package dev.hotboard.app.importer;

import static dev.hotboard.events.EventType.ARTICLE_CREATED;
import static dev.hotboard.events.EventType.ARTICLE_LIKED;
import static dev.hotboard.events.EventType.ARTICLE_UNLIKED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Payload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportRulesTest {
    private static final String HEADER = "type;articleId;occurredAt;title;boardId;eventId;count\n";
    private static final String LIKE = "ARTICLE_LIKED;7;2026-03-02\n";

    @TempDir
    Path directory;

    @Test
    void derivedIdsAreTheSameInEveryRelease() {
        assertThat(run(LIKE + LIKE, "--create-missing").sent())
                .extracting(Event::eventId)
                .containsExactly(
                        "i1-78f5f52ff58daa1631d3ecbd-1",
                        "i1-78f5f52ff58daa1631d3ecbd-2",
                        "~i1-bb89a7fad3110b2bd40b7410");
    }

    @Test
    void anArticlesStateHasACreationTimeAndNeedsNoPlaceholder() {
        String header = "type,articleId,occurredAt,title,boardId,created_at\n";
        String rows = """
                ARTICLE_SET,7,2026-03-02,t,b,2020-01-31 10:00
                ARTICLE_SET,7,2026-03-02,t,b,2020-02-01 10:00
                ARTICLE_UNSET,8,2026-03-02,,,
                """;

        List<Event> sent =
                ImportRun.of(directory, header + rows, "--create-missing").sent();

        assertThat(sent).extracting(Event::eventId).hasSize(3).allMatch(id -> id.endsWith("-1"));
        assertThat(sent.subList(0, 2))
                .extracting(event ->
                        ((Payload.Description) event.payload()).createdAt().toString())
                .containsExactlyInAnyOrder("2020-01-31T10:00:00Z", "2020-02-01T10:00:00Z");
    }

    @Test
    void twoColumnsOfCreationTimesMatterOnlyToAnArticlesState() {
        String header = "type,articleId,occurredAt,title,boardId,created_at,created_at\n";

        assertThat(ImportRun.of(directory, header + "ARTICLE_LIKED,7,2026-03-02,,,x,y\n")
                        .sent())
                .hasSize(1);
        assertThat(ImportRun.of(directory, header + "ARTICLE_SET,7,2026-03-02,t,b,2020-01-01,2020-01-02\n")
                        .refusal())
                .contains("createdAt is missing");
    }

    @Test
    void aRemovalMayGiveTheTimeOfWhatItTakesBackInAnySpelling() {
        String header = "type,articleId,occurredAt,Counts At\n";
        String rows = "ARTICLE_UNLIKED,7,2026-03-02,2020-01-31 10:00\nARTICLE_UNLIKED,8,2026-03-02,\n";

        assertThat(ImportRun.of(directory, header + rows).sent())
                .extracting(event -> event.countsAt().toString())
                .containsExactly("2020-01-31T10:00:00Z", "2026-03-02T00:00:00Z");
        assertThat(ImportRun.of(directory, header + "ARTICLE_UNLIKED,7,2026-03-02,soon\n")
                        .refusal())
                .contains("countsAt \"soon\"");
    }

    @Test
    void signalsTagsAndViewersOfAnyAgeAreSentAsTheyAreWritten() throws InvalidEventException {
        String start = "{'articleId':'7','occurredAt':'2001-01-01T00:00:00Z',";
        List<String> lines = Stream.of(
                        "'eventId':'1','type':'ARTICLE_CREATED','payload':{'title':'t','boardId':'b','tags':['a',2]}}",
                        "'eventId':'2','type':'ARTICLE_VIEWED','payload':{'userId':9,'count':3}}",
                        "'eventId':'3','type':'SIGNAL_ADDED','payload':{'signal':'stars','count':-2,'userId':'u'}}",
                        "'eventId':'4','type':'SIGNAL_SET','payload':{'signal':'stars','key':'k',"
                                + "'count':-1000000000000,'countsAt':'1970-01-01T00:00:00Z'}}",
                        "'eventId':'5','type':'ARTICLE_VIEWED','payload':{'userId':[]}}",
                        "'eventId':'6','type':'ARTICLE_UPDATED','payload':{'title':'t','boardId':'b','tags':[[],'a']}}")
                .map(rest -> (start + rest).replace('\'', '"'))
                .toList();
        List<Event> events = new ArrayList<>();
        for (String line : lines) {
            events.add(EventJson.read(line.getBytes(UTF_8)));
        }

        ImportRun run = ImportRun.of(directory, String.join("\n", lines));

        assertThat(run.sent()).isEqualTo(events);
        assertThat(run.output()).contains("2 rows have tags or a view's userId left out");
        assertThat(ImportRun.of(directory, String.join("\n", lines), "--skip-expired")
                        .sent())
                .extracting(Event::eventId)
                .containsExactly("1", "4", "6");
    }

    @Test
    void aTableOfSignalsGetsIdsThatTellThemApart() {
        String header = "articleId,occurredAt,signal,count\n";
        List<Event> both = ImportRun.of(
                        directory, header + "7,2026-03-02,stars,-2.0\n7,2026-03-02,votes,-2\n", "--type=SIGNAL_ADDED")
                .sent();

        assertThat(both)
                .extracting(Event::eventId)
                .allMatch(id -> id.endsWith("-1"))
                .doesNotHaveDuplicates();
        assertThat(both)
                .extracting(Event::payload)
                .contains(new Payload.Signal("stars", null, new Payload.Engagement(null, -2)));
    }

    @Test
    void rowsAddedToAFileLeaveTheOtherRowsIdsAlone() {
        List<Event> before = run(LIKE + LIKE).sent();
        List<Event> after =
                run("ARTICLE_VIEWED;7;2026-03-02\n" + LIKE.repeat(4_500)).sent();
        assertThat(after)
                .containsAll(before)
                .hasSize(4_501)
                .extracting(Event::eventId)
                .doesNotHaveDuplicates();
    }

    @Test
    void aSitesOwnNamesAreMappedAndItsOtherKindsIgnored() {
        String text = """
                {"vote":1,"post":{"id":9007199254740993},"at":1772359200}
                {"vote":-1,"post":{"id":"b"},"at":1772359200}
                {"vote":"follow"}
                """;
        ImportRun run = ImportRun.of(
                directory,
                text,
                "--column=type=vote,article_id=post.id,occurredAt=at",
                "--event=1=ARTICLE_LIKED,-1=article_unliked",
                "--ignore=FOLLOW");
        assertThat(run.sent())
                .extracting(Event::articleId, Event::type)
                .containsExactly(tuple("9007199254740993", ARTICLE_LIKED), tuple("b", ARTICLE_UNLIKED));
        assertThat(run.output()).contains("Rows: 3", "1  ignored", "Sent 2 events");
    }

    @Test
    void aListOfArticlesNeedsOnlyItsType() {
        String text = "id,title,created_at,url\n7,Hello,2019-05-01,/t/7\n";
        assertThat(ImportRun.of(directory, text, "--type=ARTICLE_CREATED", "--board=old")
                        .sent())
                .extracting(Event::articleId, Event::payload)
                .containsExactly(tuple("7", new Payload.Description("Hello", "old", null, "/t/7", null)));
    }

    @Test
    void aMissingArticleIsCreatedAtItsFirstEventEvenIfThatHasExpired() {
        ImportRun run = run(
                LIKE + "ARTICLE_VIEWED;7;2020-01-01\n" + LIKE,
                "--create-missing",
                "--skip-expired",
                "--placeholder-title=Post {id}");
        assertThat(run.sent())
                .hasSize(3)
                .filteredOn(Event::type, ARTICLE_CREATED)
                .extracting(Event::occurredAt, Event::payload)
                .containsExactly(
                        tuple(Instant.parse("2020-01-01T00:00:00Z"), new Payload.Description("Post 7", "imported")));
        assertThat(run.output()).contains("1  skipped by --skip-expired");
    }

    @Test
    void aRealCreationAnywhereInTheFileLeavesNoRoomForAPlaceholder() {
        assertThat(run(LIKE + "ARTICLE_LIKED;70;2026-03-02\nARTICLE_CREATED;7;2026-03-03;Real;b\n", "--create-missing")
                        .sent())
                .filteredOn(Event::type, ARTICLE_CREATED)
                .extracting(Event::payload)
                .containsExactly(
                        new Payload.Description("Real", "b"), new Payload.Description("Article 70", "imported"));
    }

    @Test
    void eachBadRowNamesWhatWouldSettleIt() throws IOException {
        String rows = """
                ARTICLE_LIKED;7;2020-01-01
                ARTICLE_LIKED;7;2026-03-06
                SHARE\u001b;7;2026-03-02
                ARTICLE_LIKED;7;2026-03-02;;;;many
                ARTICLE_VIEWED;7;2026-03-02;;;;1.000
                """;
        Files.writeString(Settings.file(directory), "HOTBOARD_HISTORY_DAYS=30");

        assertThat(run(rows + LIKE).refusal())
                .containsPattern("line 2: .*HOTBOARD_HISTORY_DAYS.*--skip-expired")
                .containsPattern("line 3: .*future")
                .containsPattern("line 4: type \"SHARE.*--event.*--ignore")
                .containsPattern("line 5: .*count \"many\" is no count")
                .containsPattern("line 6: .*thousands or a fraction");
    }

    @Test
    void goodRowsGoWithoutTheBadOnesOnlyWhenAsked() {
        ImportRun run = run("x\ny\nz\n" + LIKE, "--keep-going", "--max-errors=1");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.events()).hasSize(1);
        assertThat(run.output())
                .contains("line 2:", "--max-errors", "3  bad rows", "the bad rows were not sent")
                .doesNotContain("line 3:");
    }

    @Test
    void ofRowsWithOneEventIdTheFirstHoldsAndTheOthersAreAccountedFor() {
        String like = "ARTICLE_LIKED;7;2026-03-02;;;e1\n";
        ImportRun run = run(like + like + "COMMENT_CREATED;7;2026-03-01;;;e1\n");
        assertThat(run.sent()).extracting(Event::eventId, Event::type).containsExactly(tuple("e1", ARTICLE_LIKED));
        assertThat(run.output()).contains("1  repeats", "1  reuses", "line 4: left out, because line 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.23E+18", "1,23E+18", "-3.49992e+18", "1E+18", "1.23E18", "42.0", "1,234,567", "1 234"})
    void anIdThatASpreadsheetChangedIsRefused(String id) {
        String row = LIKE.replace("7", id);
        assertThat(run(row).refusal()).contains("line 2: articleId \"" + id + "\"", "spreadsheet");
        assertThat(run(row, "--literal-ids").sent())
                .extracting(Event::articleId)
                .containsExactly(id);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e5abc", "12e45", "1E5", "007", "-3499919498720038879", "1.2.3"})
    void aRealIdThatResemblesANumberIsKept(String id) {
        assertThat(run(LIKE.replace("7", id)).sent())
                .extracting(Event::articleId)
                .containsExactly(id);
    }

    @Test
    void aDryRunSendsNothingAndNoRunLeavesFilesBehind() {
        ImportRun run = run(LIKE, "--dry-run");
        assertThat(run.sent()).isEmpty();
        assertThat(run.output()).contains("1  events", "Dry run");
        assertThat(run(LIKE + "\0").refusal()).contains("Line 3");
        assertThat(directory.toFile().list()).containsExactly("input");
    }

    private ImportRun run(String rows, String... options) {
        return ImportRun.of(directory, HEADER + rows, options);
    }
}
