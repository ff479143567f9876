package dev.hotboard.app.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.history.Step;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignalsTest {
    private static final String POSTS = "id,title,created_at,Points,replies\n";
    private static final Instant CREATED = Instant.parse("2016-01-02T08:00:00Z");

    @TempDir
    Path directory;

    @Test
    void totalsAreSetAsOfTheImportAndCountAtTheArticlesCreation() {
        ImportRun run = posts("1,Kettle,2016-01-02 08:00,\"1,250\",0\n2,Tea,2016-01-02 08:00,-2,\n");

        assertThat(run.sums()).isEqualTo(Map.of("1 likes", 1_250L, "1 comments", 0L, "2 likes", -2L));
        assertThat(run.sent())
                .filteredOn(Event::type, EventType.SIGNAL_SET)
                .extracting(Event::occurredAt, Event::countsAt)
                .containsOnly(tuple(ImportRun.NOW, CREATED));
        assertThat(run.output()).contains("2  events", "3  as of 2026-03-05T00:00:00Z", "Sent 5 events");
    }

    @Test
    void theNewerExportHoldsAndWithinOneTheLastRow() {
        Step older = likesIn(posts("1,Kettle,2016-01-02 08:00,90,\n", "--as-of=2026-01-01"))
                .get(0);
        List<Step> newer =
                likesIn(posts("1,Kettle,2016-01-02 08:00,40,\n".repeat(16) + "1,Kettle,2016-01-02 08:00,7,\n"));

        assertThat(newer).allMatch(step -> step.replaces(older) && step.key().equals(older.key()));
        assertThat(newer.stream().reduce((one, other) -> one.replaces(other) ? one : other))
                .map(Step::count)
                .contains(7L);
    }

    @Test
    void totalsLeaveTheCreationsIdAlone() {
        String text = POSTS + "1,Kettle,2016-01-02 08:00,40,12\n";
        assertThat(ImportRun.of(directory, text, "--type=ARTICLE_CREATED", "--board=b")
                        .sent())
                .hasSize(1)
                .isSubsetOf(posts(text.substring(POSTS.length())).sent());
    }

    @Test
    void aWrongUseOfTheOptionNamesTheRightOne() {
        assertThat(posts("1,Kettle,2016-01-02,lots,\n").refusal()).contains("line 2: Points \"lots\" is no count");
        assertThat(posts("", "--signal=views=hits").refusal()).contains("lacks \"hits\" (named by --signal)");
        assertThat(posts("", "--signal=age=points").refusal()).contains("meaning in formulas");
        assertThat(posts("", "--signal=likes=replies").refusal()).contains("once for each signal");
        assertThat(posts("", "--signal=stars").refusal()).contains("SIGNAL_ADDED");
        assertThat(posts("", "--as-of=2027-01-01").refusal()).contains("--as-of");
        assertThat(ImportRun.of(directory, POSTS, "--type=ARTICLE_LIKED", "--signal=likes=points")
                        .refusal())
                .contains("file of articles");
    }

    @Test
    void aTableOfOneSignalComesWithItsUsersWhoAreItsKeys() {
        String votes = "articleId,occurredAt,user_id,score\n1,2026-03-01,ann,-1\n";

        assertThat(ImportRun.of(directory, votes, "--type=SIGNAL_SET", "--signal=Votes", "--column=count=score")
                        .sent())
                .extracting(Event::payload)
                .containsExactly(new Payload.Signal("votes", "ann", new Payload.Engagement("ann", -1)));
        ImportRun added = ImportRun.of(directory, votes, "--type=SIGNAL_ADDED", "--signal=bookmarks");
        assertThat(added.sent())
                .extracting(Event::payload)
                .containsExactly(new Payload.Signal("bookmarks", null, new Payload.Engagement("ann", 1)));
        assertThat(added.output()).contains("count once the rules declare them: bookmarks");
        assertThat(ImportRun.of(directory, votes, "--type=SIGNAL_ADDED").refusal())
                .contains("--signal NAME");
    }

    @Test
    void aLogsOwnNamesMayBeItsSignals() {
        String log = "action,articleId,occurredAt\nBOOKMARK,1,2026-03-01\nLIKE,1,2026-03-01\n";
        assertThat(ImportRun.of(
                                directory,
                                log,
                                "--column=type=action,signal=action",
                                "--event=BOOKMARK=SIGNAL_ADDED,LIKE=ARTICLE_LIKED")
                        .sums())
                .isEqualTo(Map.of("1 bookmark", 1L, "1 likes", 1L));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c++, green tea",
                "c++;green tea;",
                "|c++|green tea|",
                "<c++><green tea>",
                "{c++,\"green tea\"}",
                "[\"c++\", \"green tea\"]",
                "['c++', 'green tea']"
            })
    void tagsAreReadFromOneCellHoweverTheyAreListed(String tags) {
        String text =
                "id,title,created_at,Tags\n1,t,2026-03-01,\"" + tags.replace("\"", "\"\"") + "\"\n2,t,2026-03-01,{}\n";

        ImportRun run = ImportRun.of(directory, text, "--type=ARTICLE_CREATED", "--board=b");

        assertThat(run.sent())
                .extracting(event -> ((Payload.Description) event.payload()).tags())
                .containsExactly(List.of("c++", "green tea"), List.of());
        assertThat(run.output()).doesNotContain("Note");
    }

    private static List<Step> likesIn(ImportRun run) {
        return run.sent().stream()
                .map(Step::of)
                .filter(step -> "likes".equals(step.signal()))
                .toList();
    }

    private ImportRun posts(String rows, String... more) {
        Stream<String> usual =
                Stream.of("--type=ARTICLE_CREATED", "--board=b", "--signal=likes=points,comments=replies");
        return ImportRun.of(
                directory, POSTS + rows, Stream.concat(usual, Stream.of(more)).toArray(String[]::new));
    }
}
