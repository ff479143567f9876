package dev.hotboard.bench.site;

import static dev.hotboard.app.settings.SettingsCatalog.ZONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.gateway.UserTokens;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.plumbing.http.Json;
import java.io.IOException;
import java.time.Clock;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The users of a running Hotboard, each with a token, and what they do over HTTP. */
final class Visitors {

    private final int port;
    private final List<String> tokens;

    Visitors(Site site, int users) {
        UserTokens issuer = new UserTokens(site.settings(), Clock.systemUTC());
        this.port = site.port();
        this.tokens = IntStream.rangeClosed(1, users).mapToObj(issuer::issue).toList();
    }

    /** Settings under which no run crosses midnight. */
    static Map<String, String> atNoon() {
        return Map.of(
                ZONE.name(),
                ZoneOffset.ofHours(12 - LocalTime.now(ZoneOffset.UTC).getHour()).getId());
    }

    /** The ids of new articles. */
    long[] write(int count, String board) throws IOException {
        long[] ids = new long[count];
        try (Http http = new Http(port)) {
            for (int index = 0; index < count; index++) {
                String draft = """
                        {"title":"An article with a title of the usual length","content":"Text","boardId":"%s"}""".formatted(board);
                JsonNode article = Json.MAPPER.readTree(http.post("/api/articles", tokens.get(index), draft));
                ids[index] = article.get("id").asLong();
            }
        }
        return ids;
    }

    Liker liker() throws IOException {
        Http http = new Http(port);
        return new Liker() {
            @Override
            public boolean toggle(long articleId, int userId) throws IOException {
                byte[] answer = http.post("/api/articles/" + articleId + "/likes/toggle", tokens.get(userId - 1), "");
                return new String(answer, UTF_8).contains("true");
            }

            @Override
            public void close() throws IOException {
                http.close();
            }
        };
    }

    /** The likes of each article in the board's daily list. */
    static Map<Long, Long> served(Http http, String board) throws IOException {
        Map<Long, Long> likes = new HashMap<>();
        for (JsonNode entry : Json.MAPPER
                .readTree(http.get("/api/rankings/daily?boardId=" + board))
                .get("articles")) {
            likes.put(entry.get("id").asLong(), entry.get("likes").asLong());
        }
        return likes;
    }
}
