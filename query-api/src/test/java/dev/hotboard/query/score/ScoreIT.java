package dev.hotboard.query.score;

import static dev.hotboard.query.Fixtures.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.query.OnSharedSite;
import dev.hotboard.query.TestSite;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ScoreIT extends OnSharedSite {
    @Test
    void thePointsThatAnArticleLacksAreExactlyThoseThatListIt() {
        site.create("score-a", "score", 30);
        site.create("score-b", "score", 20);
        site.create("score-c", "score", 10);
        site.create("score-d", "score", 1);
        site.send(EventType.ARTICLE_LIKED, "score-d", site.noon, Payload.Engagement.ONE);
        site.send(EventType.COMMENT_CREATED, "score-d", site.noon, Payload.Engagement.ONE);
        query.await("daily?boardId=score", "score-a=30", "score-b=20", "score-c=10");

        JsonNode outside = await("score-d", "/score", "6");
        assertThat(outside.get("counts")).hasToString("{\"likes\":1,\"comments\":1,\"views\":1}");
        assertThat(outside.get("weights")).hasToString("{\"likes\":3,\"comments\":2,\"views\":1}");
        assertThat(outside.get("points")).isEqualTo(outside.get("weights"));
        assertThat(outside.at("/rankings/daily/board")).hasToString("{\"rank\":null,\"pointsToEnter\":5}");

        site.view("score-d", 4);
        assertThat(await("score-d", "/score", "10").at("/rankings/daily/board"))
                .hasToString("{\"rank\":null,\"pointsToEnter\":1}");
        site.view("score-d", 1);
        await("score-d", "/rankings/daily/board/rank", "3");
        await("score-d", "/rankings/trending/board/rank", "3");

        site.view("score-d", 1_000_000_000);
        await("score-d", "/rankings/weekly/site/rank", "1");
    }

    @Test
    void itSaysWhyAnArticleCannotBeListed() {
        site.create("own-hidden", "why", 1);
        site.send(EventType.ARTICLE_HIDDEN, "own-hidden", site.noon, Payload.NONE);
        site.create("own-unranked", TestSite.UNRANKED, 1);
        site.send(
                EventType.ARTICLE_CREATED,
                "why-old",
                site.noon.minus(Duration.ofDays(1)),
                new Payload.Description("t", "why"));

        JsonNode hidden = await("own-hidden", "/rankings/active/excluded", "HIDDEN");
        assertThat(hidden.at("/rankings/active/site")).hasToString("{\"rank\":null,\"pointsToEnter\":null}");
        await("own-unranked", "/rankings/trending/excluded", "UNRANKED_BOARD");
        JsonNode old = await("why-old", "/rankings/daily/excluded", "NOT_CREATED_TODAY");
        assertThat(old.at("/rankings/active/excluded").isNull()).isTrue();
    }

    @Test
    void anyIdWorksUntilItsArticleIsDeleted() {
        String inPath = "%EA%B8%80%2F1%20a+b";
        site.view("글/1 a+b", 2);
        eventually()
                .until(() -> query.api
                        .get("/api/articles/" + inPath + "/score")
                        .text()
                        .contains("ARTICLE_CREATED"));
        site.create("글/1 a+b", "ids", 1);
        await(inPath, "/score", "3");

        site.send(EventType.ARTICLE_DELETED, "글/1 a+b", site.noon, Payload.NONE);

        await(inPath, "/status", "404");
        assertThat(query.api.get("/api/articles/unheard-of/score").refused(404)).contains("unheard-of");
    }

    private JsonNode await(String id, String pointer, String value) {
        return eventually()
                .until(
                        () -> query.api.get("/api/articles/" + id + "/score").json(),
                        answer -> answer.at(pointer).asText().equals(value));
    }
}
