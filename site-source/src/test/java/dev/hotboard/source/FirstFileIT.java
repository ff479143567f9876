package dev.hotboard.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each schema has the columns that its preset uses, and a public article with the id 1 among ones that are not. */
class FirstFileIT {
    @ParameterizedTest
    @CsvSource({
        "lemmy-0.19, true, Lemmy, https://lemmy.example/post/1, likes downvotes comments",
        "lemmy-1.0, true, Lemmy, https://lemmy.example/post/1, likes downvotes comments",
        "discourse, true, Discourse, https://talk.example/t/1, likes reply_likes comments views",
        "wordpress, false, WordPress, https://blog.example/?p=1, comments",
        "flarum, false, Flarum, , comments",
        "phpbb, false, phpBB, https://bb.example/forum/viewtopic.php?t=1, comments views"
    })
    void aPresetListsOnlyWhatItsForumShowsToGuests(
            String preset, boolean onPostgres, String name, String link, String signals) throws IOException {
        String[] schema;
        try (InputStream resource = FirstFileIT.class.getResourceAsStream(preset + ".sql")) {
            schema = new String(resource.readAllBytes(), UTF_8).strip().split(";\n?");
        }
        TestSite site = onPostgres ? TestSite.postgres(schema) : TestSite.mysql(schema);
        String text = site.init();
        assertThat(text).startsWith("# This is the preset for " + name + ", written for its version");
        assertThat(SourceCheck.run(parse(text), site.password()).faults()).isEmpty();
        if (!name.equals("WordPress")) {
            assertThat(site.claims(parse(text))).noneMatch(Claim.Article.class::isInstance);
        }

        List<Claim> claims =
                site.claims(parse(text.replace("\nboards: {only: []}", "").replace("# boards:", "boards:")));

        assertThat(claims)
                .filteredOn(Claim.Article.class::isInstance)
                .map(Claim.Article.class::cast)
                .singleElement()
                .satisfies(article -> {
                    assertThat(article.id()).isEqualTo("1");
                    assertThat(article.url()).isEqualTo(link);
                });
        assertThat(claims.stream()
                        .flatMap(claim -> claim instanceof Claim.Signal signal
                                        && signal.article().equals("1")
                                ? Stream.of(signal.name())
                                : Stream.empty()))
                .containsExactlyInAnyOrder(signals.split(" ", -1));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anUnknownSchemaGetsAGuessThatIsMarkedAndPassesTheCheck(boolean onPostgres) {
        String[] schema = {
            "CREATE TABLE members (id INT PRIMARY KEY, name TEXT, created_at TIMESTAMP)",
            "CREATE TABLE threads (id INT PRIMARY KEY, subject TEXT, forum_id INT, author_id INT, updated_at TIMESTAMP,"
                    + " created_at TIMESTAMP, deleted_at TIMESTAMP, is_hidden BOOLEAN, view_count INT)",
            "CREATE TABLE replies (id INT PRIMARY KEY, parent INT, posted_at BIGINT, FOREIGN KEY (parent) REFERENCES threads (id))",
            "CREATE TABLE votes (thread_id INT, member_id INT, value INT, PRIMARY KEY (thread_id, member_id))",
            "CREATE TABLE thread_tags (thread_id INT, tag_id INT, PRIMARY KEY (thread_id, tag_id))"
        };
        TestSite site = onPostgres ? TestSite.postgres(schema) : TestSite.mysql(schema);
        String text = site.init();

        assertThat(text).startsWith("# This is a guess").contains("""
                articles:
                  table: threads
                  id: id
                  title: subject
                  board: forum_id
                  writer: author_id
                  createdAt: created_at
                  where: {deleted_at: null, is_hidden: false}
                tags: {table: thread_tags, article: thread_id, tag: tag_id}
                signals:
                  - {signal: likes, table: votes, article: thread_id, user: member_id, where: {value: 1}}
                  - {signal: downvotes, table: votes, article: thread_id, user: member_id, where: {value: -1}}
                  - {signal: comments, table: replies, article: parent, at: posted_at}
                  - {signal: views, table: threads, article: id, count: view_count}
                """).endsWith("boards: {only: []}\n");
        assertThat(SourceCheck.run(parse(text), site.password()).faults()).isEmpty();
    }

    private static SourceFile parse(String text) {
        return SourceFile.parse(text.getBytes(UTF_8));
    }
}
