package dev.hotboard.query.list;

import static dev.hotboard.query.QueryInstance.scores;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.query.OnOwnRules;
import dev.hotboard.query.QueryInstance;
import dev.hotboard.query.TestSite;
import dev.hotboard.query.stream.StreamLimits;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.RedisClient;

class CursorsIT extends OnOwnRules {
    @Test
    void aWalkKeepsItsOrderOnAnyInstanceAndLeavesOutWhatIsGone() {
        fill("walk", 9);
        query.await(
                "top?boardId=walk&limit=9",
                "walk9=90",
                "walk8=80",
                "walk7=70",
                "walk6=60",
                "walk5=50",
                "walk4=40",
                "walk3=30",
                "walk2=20",
                "walk1=10");
        JsonNode first = get("top?boardId=walk");

        site.view("walk1", 1_000);
        downvote("walk9", 89);
        site.send(EventType.ARTICLE_HIDDEN, "walk6", site.noon, Payload.NONE);
        site.send(EventType.ARTICLE_DELETED, "walk4", site.noon, Payload.NONE);
        site.send(
                EventType.ARTICLE_UPDATED,
                "walk3",
                site.noon.plusSeconds(1),
                new Payload.Description("t", TestSite.UNRANKED));
        query.await(
                "top?boardId=walk&limit=9", "walk1=1010", "walk8=80", "walk7=70", "walk5=50", "walk2=20", "walk9=1");

        try (QueryInstance other = new QueryInstance(site)) {
            JsonNode second = other.api
                    .get("/api/rankings/top?boardId=walk&limit=2" + after(first))
                    .expect(200);
            assertThat(scores(second)).containsExactly("walk5=50", "walk2=20");
            JsonNode third = get("top?boardId=walk" + after(second));
            assertThat(scores(third)).containsExactly("walk1=10");
            assertThat(third.at("/articles/0/rank").asInt()).isEqualTo(6);
            assertThat(third.get("nextCursor").isNull()).isTrue();
        }
    }

    @Test
    void aWalkShowsNothingOfAnArticleThatHasMovedOffItsBoards() {
        fill("moving", 3);
        query.await("top?boardId=moving", "moving3=30", "moving2=20", "moving1=10");
        JsonNode first = get("top?boardId=moving&limit=1");

        site.send(
                EventType.ARTICLE_UPDATED,
                "moving2",
                site.noon.plusSeconds(1),
                new Payload.Description("Secret", "inner"));

        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(scores(get("top?boardId=moving" + after(first))))
                        .containsExactly("moving1=10"));
    }

    @Test
    void anUnsetArticleIsGoneFromWalksAndScoresUntilItIsSet() {
        fill("unset", 3);
        query.await("top?boardId=unset", "unset3=30", "unset2=20", "unset1=10");
        JsonNode first = get("top?boardId=unset&limit=1");

        site.send(EventType.ARTICLE_UNSET, "unset2", site.noon, Payload.NONE);

        query.await("top?boardId=unset", "unset3=30", "unset1=10");
        assertThat(scores(get("top?boardId=unset" + after(first)))).containsExactly("unset1=10");
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> query.api.get("/api/articles/unset2/score").refused(404));

        Payload state = new Payload.Description("Back", "unset", null, null, null, List.of(), site.noon);
        site.send(EventType.ARTICLE_SET, "unset2", site.noon.plusSeconds(1), state);

        query.await("top?boardId=unset", "unset3=30", "unset2=20", "unset1=10");
        assertThat(get("top?boardId=unset").at("/articles/1/title").asText()).isEqualTo("Back");
    }

    @Test
    void aWalkOutlivesItsRankingButNotTheRankingOfABoard() {
        query.apply(RULES + "  brief: {score: 2 * views, size: 10}\n");
        fill("kept", 2);
        site.create("closed1", "closed", 15);
        String path = "brief?board=kept&board=closed";
        query.await(path, "kept2=40", "closed1=30", "kept1=20");
        JsonNode first = get(path + "&limit=1");

        query.apply(RULES + "boards: {except: [closed]}\n");

        query.api.get("/api/rankings/" + path).refused(404);
        assertThat(scores(get(path + after(first)))).containsExactly("kept1=20");
        query.api.get("/api/articles/closed1/score").refused(404);
    }

    @Test
    void aWalkKeepsTheDayAndTheFadingOfItsFirstPage() {
        fill("night", 2);
        query.await("daily?boardId=night", "night2=20", "night1=10");
        query.await("fading?boardId=night", "night2=40", "night1=20");
        JsonNode daily = get("daily?boardId=night&limit=1");
        JsonNode fading = get("fading?boardId=night&limit=1");

        query.clock.advance(Duration.ofDays(1));

        query.await("fading?boardId=night", "night2=0", "night1=0");
        assertThat(scores(get("fading?boardId=night" + after(fading)))).containsExactly("night1=20");
        JsonNode next = get("daily?boardId=night" + after(daily));
        assertThat(scores(next)).containsExactly("night1=10");
        assertThat(next.get("date")).isEqualTo(daily.get("date"));
    }

    @Test
    void aCursorServesOnlyItsOwnListAndOnlyWhileItsSnapshotLasts() {
        fill("forged", 2);
        query.await("daily?boardId=forged", "forged2=20", "forged1=10");
        String path = "/api/rankings/daily?boardId=forged";
        String cursor = get("daily?boardId=forged&limit=1").get("nextCursor").asText();

        List<String> wrong = new ArrayList<>(List.of(
                "/api/rankings/active?boardId=forged&cursor=" + cursor,
                "/api/rankings/daily?cursor=" + cursor,
                path + "&notBoard=x&cursor=" + cursor,
                path + "&date=2020-01-01&cursor=" + cursor,
                path + "&cursor=" + cursor.substring(0, 20),
                path + "&cursor=%F0%9F%94%A5"));
        for (int i = 0; i < cursor.length(); i++) {
            wrong.add(path + "&cursor=" + cursor.substring(0, i) + (cursor.charAt(i) == 'A' ? 'B' : 'A')
                    + cursor.substring(i + 1));
        }
        assertThat(wrong)
                .allSatisfy(url -> assertThat(query.api.get(url).refused(400)).contains("cursor"));

        try (RedisClient redis = RedisPool.open(site.redisUrl)) {
            assertThat(redis.keys("hotboard:cursor:v1:order:*")).isNotEmpty().allSatisfy(key -> redis.del(key));
        }
        assertThat(query.api.get(path + "&cursor=" + cursor).refused(410)).contains("first page");
    }

    @Test
    void aRedisThatRefusesSnapshotsGivesCursorsOfTheLiveOrder() {
        fill("live", 2);
        String user = "no-cursors-" + UUID.randomUUID();
        try (Jedis admin = new Jedis(site.redisUrl)) {
            admin.aclSetUser(user, "on", ">secret", "%R~*", "&*", "+@all");
        }
        URI readOnly = URI.create(site.redisUrl.toString().replace(site.redisUrl.getUserInfo(), user + ":secret"));

        try (QueryInstance other = new QueryInstance(site, readOnly, StreamLimits.upTo(1))) {
            other.await("top?boardId=live", "live2=20", "live1=10");
            JsonNode first = other.await("top?boardId=live&limit=1", "live2=20");
            site.view("live1", 1);

            other.await("top?boardId=live" + after(first), "live1=11");
            assertThat(other.monitor
                            .meters()
                            .counter("hotboard.lists.live.cursors")
                            .count())
                    .isPositive();
        }
    }

    private static String after(JsonNode page) {
        return "&cursor=" + page.get("nextCursor").textValue();
    }
}
