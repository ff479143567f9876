package dev.hotboard.query.list;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.redis.RedisPool;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.TestApi;
import dev.hotboard.query.Fixtures;
import dev.hotboard.query.OnSharedSite;
import dev.hotboard.query.QueryInstance;
import dev.hotboard.query.feed.FeedRoutes;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import redis.clients.jedis.RedisClient;

class ListsIT extends OnSharedSite {
    @Test
    void anEntryHasStringIdsAndAUrlOnlyIfOneIsKnown() throws Exception {
        site.send(
                EventType.ARTICLE_CREATED,
                "4611686018427387905",
                site.noon,
                new Payload.Description("제목 🔥", "7", null, "https://example.com/1", null));
        site.view("4611686018427387905", 5);
        site.create("plain", "7", 2);

        assertThat(query.await("daily?boardId=7", "4611686018427387905=5", "plain=2"))
                .isEqualTo(Json.MAPPER.readTree("""
                {"ranking":"daily","date":"%1$s","boardId":"7","asOf":null,"nextCursor":null,"articles":[
                 {"rank":1,"id":"4611686018427387905","title":"제목 🔥","boardId":"7","createdAt":"%2$s","score":5,
                  "likes":0,"comments":0,"views":5,"signals":{"likes":0,"comments":0,"views":5},
                          "url":"https://example.com/1"},
                 {"rank":2,"id":"plain","title":"A title","boardId":"7","createdAt":"%2$s","score":2,
                  "likes":0,"comments":0,"views":2,"signals":{"likes":0,"comments":0,"views":2}}]}
                """.formatted(today(), site.noon)));
    }

    @Test
    void anOlderArticleIsInEveryRankingButDaily() {
        site.send(
                EventType.ARTICLE_CREATED,
                "older",
                site.noon.minus(Duration.ofDays(30)),
                new Payload.Description("t", "four"));
        site.view("older", 8);

        query.await("active?boardId=four", "older=8");
        assertThat(query.await("weekly?boardId=four", "older=8").get("date").asText())
                .isEqualTo(today().toString());
        assertThat(query.await("trending?boardId=four", "older=8").get("date").isNull())
                .isTrue();
        query.await("daily?boardId=four");
    }

    @Test
    void trendingFadesAndADatedListExpiresWithoutAnyEvent() {
        site.create("fading", "time", 8);
        query.await("trending?boardId=time", "fading=8");
        query.await("daily?boardId=time&date=" + today(), "fading=8");

        query.clock.advance(site.rules.halfLife());
        query.await("trending?boardId=time", "fading=4");

        query.clock.advance(Duration.ofDays(site.rules.retentionDays() + 1));
        query.await("daily?boardId=time&date=" + today());
    }

    @Test
    void aLimitShortensTheListAndIsCappedAtTheTopSize() {
        for (int views = 1; views <= 4; views++) {
            site.create("limit" + views, "limit", views);
        }
        query.await("daily?boardId=limit&limit=" + "9".repeat(30), "limit4=4", "limit3=3", "limit2=2");
        query.await("daily?boardId=limit&limit=1", "limit4=4");
    }

    @Test
    void hotArticlesAreTheSitesDailyEntries() {
        LocalDate earlier = today().minusDays(5);
        site.send(
                EventType.ARTICLE_CREATED,
                "earlier",
                site.noon.minus(Duration.ofDays(5)),
                new Payload.Description("t", "b"));
        site.send(EventType.ARTICLE_LIKED, "earlier", site.noon.minus(Duration.ofDays(5)), Payload.Engagement.ONE);
        JsonNode daily = query.await("daily?date=" + earlier, "earlier=3");

        assertThat(daily.get("boardId").isNull()).isTrue();
        assertThat(query.api
                        .get("/api/hot-articles/date/" + DateTimeFormatter.BASIC_ISO_DATE.format(earlier))
                        .expect(200))
                .isEqualTo(daily.get("articles"));
    }

    @Test
    void aClientThatHasTheListGetsA304FromAnyInstanceUntilItChanges() {
        String path = "/api/rankings/daily?boardId=etag";
        site.create("tagged", "etag", 1);
        query.await("daily?boardId=etag", "tagged=1");
        String tag = query.api.get(path).header("ETag");
        try (QueryInstance other = new QueryInstance(site)) {
            ApiClient.Reply unchanged =
                    other.api.with("If-None-Match", "\"x\", W/" + tag).get(path);
            assertThat(unchanged.status()).isEqualTo(304);
            assertThat(unchanged.header("ETag")).isEqualTo(tag);
        }

        site.view("tagged", 1);
        query.await("daily?boardId=etag", "tagged=2");

        query.api.with("If-None-Match", tag).get(path).expect(200);
    }

    @Test
    void aListThatFadesKeepsItsTagForAMinute() {
        String path = "/api/rankings/trending?boardId=fading";
        site.create("fader", "fading", 50);
        try (QueryInstance own = new QueryInstance(site)) {
            Fixtures.eventually()
                    .until(() -> own.api.get(path).json().path("articles").size() == 1);
            own.clock.advance(Duration.between(
                    site.noon, site.noon.truncatedTo(ChronoUnit.MINUTES).plusSeconds(60)));
            ApiClient holder = own.api.with("If-None-Match", own.api.get(path).header("ETag"));

            own.clock.advance(Duration.ofSeconds(30));
            assertThat(holder.get(path).status()).isEqualTo(304);
            own.clock.advance(Duration.ofSeconds(30));
            holder.get(path).expect(200);
        }
    }

    @Test
    void aSharedCacheMayHoldOnlyPublicListsAndFeedsAndNoError() {
        query.await("daily?boardId=cached");
        Duration age = Duration.ofSeconds(15);
        try (RedisClient redis = RedisPool.open(site.redisUrl);
                Lists lists = new Lists(redis, site.rules, query.monitor);
                TestApi open = new TestApi(new ListCaching(age, false), new ListRoutes(lists), new FeedRoutes(lists));
                TestApi guarded =
                        new TestApi(new ListCaching(age, true), new ListRoutes(lists), new FeedRoutes(lists))) {
            for (String path : List.of("/api/rankings/daily", "/api/rankings/trending/feed.atom")) {
                assertThat(Stream.of(
                                query.api,
                                open.anonymous(),
                                open.anonymous().with("Authorization", "Bearer x"),
                                guarded.anonymous()))
                        .extracting(api -> api.get(path).header("Cache-Control"))
                        .containsExactly(
                                "no-cache", "public, max-age=0, s-maxage=15", "private, no-cache", "private, no-cache");
            }
            assertThat(open.anonymous().get("/api/rankings/nope").header("Cache-Control"))
                    .doesNotContain("public");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "rankings/yearly,404,yearly",
        "rankings/yearly/stream,404,yearly",
        "rankings/daily?date=2026-02-30,400,date",
        "rankings/daily/feed.atom?date=20260301,400,date",
        "rankings/weekly?date=%2B999999999-12-31,400,date",
        "rankings/trending?date=2026-03-01,400,date",
        "rankings/daily?limit=0,400,limit",
        "rankings/daily/stream?limit=ten,400,limit",
        "rankings/daily?boardId=a%0Ab,400,boardId",
        "hot-articles/date/2026-03-01,400,yyyyMMdd",
        "hot-articles/date/20261301,400,yyyyMMdd"
    })
    void aWrongRequestIsRefusedWithItsCause(String path, int status, String cause) {
        assertThat(query.api.get("/api/" + path).refused(status)).contains(cause);
    }

    private LocalDate today() {
        return site.rules.dateOf(site.noon);
    }
}
