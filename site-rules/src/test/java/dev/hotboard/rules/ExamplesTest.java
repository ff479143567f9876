package dev.hotboard.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.ranking.RankingRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds each example to its original formula, written here as that site has it. */
class ExamplesTest {
    private static final Instant NOW = Instant.parse("2026-03-20T12:00:00Z");
    private static final int HOURS = 5;
    private static final Instant CREATED = NOW.minus(Duration.ofHours(HOURS));

    private final List<Event> events = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"1, 0", "40, 3", "7, 7", "2, 900", "100000, 31"})
    void theVotingSitesFormulasGiveTheirScores(int ups, int downs) throws IOException {
        create("a", "writer");
        add("a", "likes", ups, null, CREATED);
        add("a", "downvotes", downs, null, CREATED);
        double net = ups - downs;
        double votes = ups + downs;

        assertScore(
                "reddit",
                "hot",
                Math.signum(net) * Math.log10(Math.max(Math.abs(net), 1))
                        + (CREATED.getEpochSecond() - 1_134_028_003) / 45_000.0);
        assertScore("reddit", "top", net);
        assertScore("reddit", "top-week", net);
        assertScore(
                "reddit",
                "controversial",
                downs == 0 ? 0 : Math.pow(votes, ups > downs ? (double) downs / ups : (double) ups / downs));
        assertScore("lemmy", "hot", Math.log10(Math.max(2, net + 2)) / Math.pow(HOURS + 2, 1.8));
        assertScore("hacker-news", "front-page", Math.pow(ups, 0.8) / Math.pow((HOURS * 60 + 120) / 60.0, 1.8));
        double z = 1.281551565545;
        double share = ups / votes;
        double spread = z * Math.sqrt(share * (1 - share) / votes + z * z / (4 * votes * votes));
        assertScore("wilson", "best", (share + z * z / (2 * votes) - spread) / (1 + z * z / votes));
    }

    @Test
    void wilsonLeavesOutAnArticleWithOnlyDownVotes() throws IOException {
        create("a", "writer");
        add("a", "downvotes", 3, null, CREATED);

        assertThat(list("wilson", "best")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 0, 0", "9, 4, 14, 700", "10, 4, 16, 700", "40, 50, 350, 12000"})
    void discoursesTopGivesItsScore(int posts, int firstPostLikes, int otherLikes, int views) throws IOException {
        create("a", "writer");
        add("a", "comments", posts - 1, null, CREATED);
        add("a", "likes", firstPostLikes, null, CREATED);
        add("a", "reply_likes", otherLikes, null, CREATED);
        add("a", "views", views, null, CREATED);
        double expected = Math.log10(Math.max(views, 1)) * 2
                + firstPostLikes * 0.5
                + Math.min((firstPostLikes + otherLikes) / posts, 3)
                + (posts < 10 ? 0 : 10)
                + Math.log10(posts);

        assertScore("discourse", "top-week", expected);
        assertScore("discourse", "top-month", expected);
    }

    @Test
    void twoPeopleBeatOnePersonsTwoHundredCommentsAndOnlyRecentOnesRise() throws IOException {
        create("flooded", "writer");
        create("discussed", "other");
        for (int comment = 0; comment < 200; comment++) {
            add("flooded", "comments", 1, "loud", NOW);
            add("flooded", "comments", 1, "writer", NOW);
        }
        add("discussed", "comments", 1, "one", CREATED);
        add("discussed", "comments", 1, "two", CREATED);

        assertThat(list("community", "most-discussed"))
                .extracting(entry -> entry.id() + "=" + entry.score())
                .containsExactly("discussed=2", "flooded=1");
        assertThat(list("community", "rising")).extracting(ListedArticle::id).containsExactly("flooded");
    }

    /** A score of 0 or less is not listed. */
    private void assertScore(String file, String ranking, double expected) throws IOException {
        List<ListedArticle> entries = list(file, ranking);
        assertThat(entries).as(ranking).hasSize(expected > 0 ? 1 : 0);
        entries.forEach(entry ->
                assertThat(entry.score().doubleValue()).as(ranking).isCloseTo(expected, withinPercentage(1e-7)));
    }

    private List<ListedArticle> list(String file, String ranking) throws IOException {
        byte[] rules = Files.readAllBytes(Path.of("../examples/rules", file + ".yaml"));
        Trial trial = new Trial(SiteRules.parse(rules, RankingRules.DEFAULT), ranking);
        events.forEach(trial::add);
        return trial.at(NOW, new Trial.Filter(null, null, null)).articles();
    }

    private void create(String article, String writer) {
        events.add(new Event(
                "c",
                EventType.ARTICLE_CREATED,
                article,
                CREATED,
                new Payload.Description("t", "b", writer, null, null)));
    }

    private void add(String article, String signal, int count, String user, Instant at) {
        events.add(new Event(
                "" + events.size(),
                EventType.SIGNAL_ADDED,
                article,
                at,
                new Payload.Signal(signal, null, new Payload.Engagement(user, count))));
    }
}
