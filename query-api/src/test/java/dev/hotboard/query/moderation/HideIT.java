package dev.hotboard.query.moderation;

import static dev.hotboard.query.Fixtures.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.query.OnSharedSite;
import dev.hotboard.query.QueryInstance;
import dev.hotboard.query.TopicReader;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class HideIT extends OnSharedSite {
    @Test
    void aHiddenArticleLeavesTheListsAndKeepsCounting() {
        site.create("shy", "hide", 1);
        query.await("daily?boardId=hide", "shy=1");

        query.api.put(path("shy"), "").expect(204);
        query.await("daily?boardId=hide");
        site.view("shy", 1);
        query.api.delete(path("shy")).expect(204);

        query.await("daily?boardId=hide", "shy=2");
    }

    @Test
    void timesRiseWithinOneMillisecondAndAcrossInstancesWhoseClocksDiffer() throws Exception {
        try (QueryInstance ahead = new QueryInstance(site)) {
            ahead.clock.advance(Duration.ofSeconds(30));
            for (int round = 0; round < 5; round++) {
                ahead.api.put(path("flicker"), "").expect(204);
                query.api.delete(path("flicker")).expect(204);
            }
        }

        assertThat(TopicReader.events(site.kafka))
                .filteredOn(event -> event.articleId().equals("flicker") && event.type() != EventType.ADMIN_ACTED)
                .extracting(Event::occurredAt)
                .hasSize(10)
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void anUnhideOverrulesAHideThatASiteDatedAhead() {
        site.create("own-ahead", "ahead", 1);
        site.send(EventType.ARTICLE_HIDDEN, "own-ahead", site.noon.plusSeconds(120), Payload.NONE);
        eventually()
                .until(() ->
                        query.api.get("/api/articles/own-ahead/score").text().contains("HIDDEN"));

        query.api.delete(path("own-ahead")).expect(204);

        query.await("daily?boardId=ahead", "own-ahead=1");
    }

    @Test
    void anIdThatNoArticleCanHaveIsRefused() {
        assertThat(query.api.put(path("x".repeat(65)), "").refused(400)).contains("64");
    }

    private static String path(String id) {
        return "/api/admin/articles/" + id + "/hidden";
    }
}
