package dev.hotboard.query.list;

import static dev.hotboard.query.QueryInstance.scores;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.query.OnOwnRules;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnRankingsIT extends OnOwnRules {
    @Test
    void theRankingsAreListedWithTheBuiltInOnesFirst() {
        JsonNode rankings = query.api.get("/api/rankings").expect(200).get("rankings");

        assertThat(rankings.findValuesAsText("name")).startsWith("daily", "active", "weekly", "trending", "top");
        assertThat(rankings.at("/0/dated").booleanValue()).isTrue();
        assertThat(rankings.get(4)).hasToString("""
                {"name":"top","title":"All time","score":"views - downvotes","dated":false,\
                "by":["board","tag","writer"],"size":120}""");
    }

    @Test
    void aTagAndAWriterHaveListsOfTheirOwn() throws Exception {
        create("own1", "own", 9, "ann", "c++", "java");
        create("own2", "own", 5, "bob", "c++");
        downvote("own1", 7);

        query.await("top?tag=c%2B%2B", "own2=5", "own1=2");
        assertThat(query.await("top?writerId=ann", "own1=2")).isEqualTo(Json.MAPPER.readTree("""
                {"ranking":"top","date":null,"boardId":null,"writerId":"ann","asOf":null,"nextCursor":null,"articles":[
                 {"rank":1,"id":"own1","title":"A title","boardId":"own","createdAt":"%s","score":2,"likes":0,
                  "comments":0,"views":9,"signals":{"views":9,"downvotes":7},"writerId":"ann","tags":["c++","java"]}]}
                """.formatted(site.noon)));
        assertThat(query.api.get("/api/rankings/top/feed.atom?tag=java").text())
                .contains(
                        "<title>Hot articles: All time, tag java</title>",
                        "feed.atom?tag=java",
                        "views: 9, downvotes: 7.");
    }

    @Test
    void boardsTogetherHaveOneVarietyAndABoardThatIsLeftOutLeavesItsPlacesEmpty() {
        create("mix1", "mix-a", 9, "prolific");
        create("mix2", "mix-b", 8, "prolific");
        create("mix3", "mix-b", 7, "rare");
        create("mix4", "mix-c", 99, "other");

        query.await("varied?board=mix-b", "mix2=8", "mix3=7");
        query.await("varied?writerId=prolific", "mix1=9", "mix2=8");
        query.await("varied?board=mix-b&board=mix-a&board=mix-b", "mix1=9", "mix3=7");
        assertThat(query.await("varied?board=mix-a&board=mix-b&notBoard=mix-a", "mix3=7")
                        .at("/articles/0/rank")
                        .asInt())
                .isOne();
        query.await("varied?board=mix-a" + repeated("board", 99), "mix1=9");
    }

    @Test
    void aPageIsTheTopSizeUnlessALimitOfUpToAHundredSaysOtherwise() {
        fill("deep", 121);
        query.await("top?boardId=deep&page=40", "deep4=40", "deep3=30", "deep2=20");

        assertThat(scores(get("top?boardId=deep"))).containsExactly("deep121=1210", "deep120=1200", "deep119=1190");
        assertThat(get("top?boardId=deep&limit=500").get("articles")).hasSize(100);
        assertThat(get("varied?boardId=deep&limit=500").get("articles")).hasSize(5);
        JsonNode last = get("top?boardId=deep&limit=500&page=2");
        assertThat(last.get("articles")).hasSize(20);
        assertThat(last.at("/articles/0/rank").asInt()).isEqualTo(101);
        assertThat(last.get("nextCursor").isNull()).isTrue();
        assertThat(get("top?boardId=deep&limit=100&page=" + "9".repeat(30)).get("articles"))
                .isEmpty();
    }

    @Test
    void aListThatDependsOnTheMinuteSaysWhichItHas() {
        site.create("minute", "minute", 4);

        Instant asOf = Instant.parse(
                query.await("hot?boardId=minute", "minute=1").get("asOf").asText());

        assertThat(asOf).isEqualTo(asOf.truncatedTo(ChronoUnit.MINUTES)).isBefore(Instant.now());
    }

    @ParameterizedTest
    @CsvSource({
        "top?offset=10,offset",
        "top?boardId=a&boardId=b,boardId",
        "top?tag=a&tag=b,tag",
        "top?tag=a&writerId=b,only one",
        "top?boardId=a&board=b,only one",
        "top?board=,board must not be empty",
        "top?notBoard=a%0Ab,notBoard",
        "top?page=0,page",
        "top?page=2&cursor=x,not both",
        "top?date=2026-03-01,date",
        "top/stream?cursor=x,cursor",
        "top/feed.atom?cursor=x,cursor",
        "daily?tag=a,tag",
        "daily/stream?writerId=a,writerId",
        "site-only?board=a&board=b,board"
    })
    void aFilterThatCannotBeServedIsRefused(String path, String cause) {
        assertThat(query.api.get("/api/rankings/" + path).refused(400)).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"board", "notBoard"})
    void moreThanAHundredBoardsAreRefused(String name) {
        assertThat(query.api
                        .get("/api/rankings/top?limit=1" + repeated(name, 101))
                        .refused(400))
                .contains(name, "100");
    }

    private static String repeated(String name, int times) {
        return IntStream.range(0, times).mapToObj(n -> "&" + name + "=none" + n).collect(Collectors.joining());
    }
}
