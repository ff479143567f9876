package dev.hotboard.query.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.query.Fixtures;
import dev.hotboard.query.OnOwnRules;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnRankingScoreIT extends OnOwnRules {
    @Test
    void eachRankingShowsItsTermsAndTheArticlesPlaceInEachOfItsLists() {
        create("terms1", "terms", 8, "termer", "t1", "t2");
        create("terms2", "terms", 20, "termer", "t2");
        downvote("terms1", 3);
        query.await("top?boardId=terms", "terms2=20", "terms1=5");
        JsonNode rankings = await("terms1/score", "/rankings/top/score", "5").get("rankings");

        JsonNode top = rankings.get("top");
        assertThat(top.get("formula").asText()).isEqualTo("views - downvotes");
        assertThat(top.get("terms"))
                .hasToString("[{\"term\":\"views\",\"value\":8},{\"term\":\"- downvotes\",\"value\":-3}]");
        assertThat(top.get("signals")).hasToString("{\"views\":8,\"downvotes\":3}");
        assertThat(List.of("/board", "/tags/t1", "/tags/t2", "/writer"))
                .map(list -> top.at(list + "/rank").asInt())
                .containsExactly(2, 1, 2, 2);
        assertThat(top.has("age")).isFalse();

        assertThat(rankings.at("/varied/board")).hasToString("{\"rank\":null,\"pointsToEnter\":12}");
        assertThat(rankings.at("/fading/terms/0/value").asDouble()).isCloseTo(16, within(1e-9));
        assertThat(rankings.at("/fading/terms/1/value").asDouble()).isCloseTo(-3, within(1e-9));

        JsonNode hot = rankings.get("hot");
        assertThat(hot.get("created").asDouble()).isEqualTo(site.noon.toEpochMilli() / 1_000.0);
        assertThat(hot.at("/terms/0/value").asDouble())
                .isEqualTo(hot.get("score").asDouble())
                .isCloseTo(8 / Math.pow(hot.get("age").asDouble() + 2, 2), within(1e-9));
    }

    @Test
    void aPastDateGivesThatDaysCountsAndPlaces() {
        Instant then = site.noon.minus(Duration.ofDays(9));
        site.send(EventType.ARTICLE_CREATED, "past", then, new Payload.Description("t", "past"));
        site.send(EventType.ARTICLE_VIEWED, "past", then, Payload.Engagement.ONE);
        String path = "past/score?date=" + site.rules.dateOf(then);

        await(path, "/score", "1");
        JsonNode past = await(path, "/rankings/daily/board/rank", "1");

        assertThat(past.get("date").asText()).isEqualTo(site.rules.dateOf(then).toString());
        assertThat(past.at("/rankings/hot/excluded").asText()).isEqualTo("OUTSIDE_WINDOW");
        assertThat(past.at("/rankings/site-only/excluded").asText()).isEqualTo("UNDEFINED_SCORE");
        assertThat(past.at("/rankings/site-only/score").isNull()).isTrue();
        await("past/score", "/score", "0");
        await("past/score?date=2020-01-01", "/rankings/active/excluded", "EXPIRED");
        assertThat(query.api.get("/api/articles/past/score?date=then").refused(400))
                .contains("date");
    }

    private JsonNode await(String path, String pointer, String value) {
        return Fixtures.eventually()
                .until(
                        () -> query.api.get("/api/articles/" + path).json(),
                        answer -> answer.at(pointer).asText().equals(value));
    }
}
