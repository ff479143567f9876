package dev.hotboard.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Another site's new article with one like. */
public final class LikedArticle {
    private LikedArticle() {}

    /** As NDJSON. */
    public static String events(String id, String board) {
        Instant now = Instant.now();
        return Stream.of(
                        new Event("1", EventType.ARTICLE_CREATED, id, now, new Payload.Description("A title", board)),
                        new Event("2", EventType.ARTICLE_LIKED, id, now, Payload.Engagement.ONE))
                .map(event -> new String(EventJson.write(event), UTF_8))
                .collect(Collectors.joining("\n"));
    }
}
