package dev.hotboard.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

/** The page of an installation that ranks another site's tables. */
class SourcePageIT extends PageFixture {
    @Override
    TestNode startHotboard(Map<String, String> settings, Path dataDir) {
        settings.put("HOTBOARD_SOURCE", "forum.yaml");
        return TestNode.start(settings, dataDir, "ranker", "query", "gateway");
    }

    @Test
    void titlesLinkToTheSiteAndNothingLeadsToABoard() {
        list("1", "https://forum.example/post/1", 2);
        list("2", "javascript:alert(1)", 1);
        site.open("/");

        browser.awaitTexts(".row .title", "Post 1", "Post 2");
        assertThat(browser.driver().findElements(By.cssSelector(".row .title")))
                .extracting(title -> title.getDomAttribute("href"))
                .satisfiesExactly(
                        link -> assertThat(link).isEqualTo("https://forum.example/post/1"),
                        link -> assertThat(link).contains("view=article"));
        assertThat(browser.driver().findElement(By.tagName("body")).getText())
                .doesNotContain("Write", "Log in", "Sign up");
        browser.driver().findElement(By.linkText("Why this score")).click();
        browser.eventually(() -> assertThat(
                        browser.driver().findElement(By.tagName("main")).getText())
                .contains("Post 1", "lives on another site"));
        assertThat(browser.complaints()).isEmpty();
    }

    private void list(String id, String url, int likes) {
        Instant now = Instant.now();
        Stream.of(
                        new Event(
                                "a",
                                EventType.ARTICLE_SET,
                                id,
                                now,
                                new Payload.Description("Post " + id, "all", null, url, null, List.of(), now)),
                        new Event(
                                "b",
                                EventType.SIGNAL_SET,
                                id,
                                now,
                                new Payload.Signal("likes", "k", new Payload.Engagement(null, likes))))
                .forEach(event -> hotboard.ingest()
                        .post("/api/events", new String(EventJson.write(event), UTF_8))
                        .expect(202));
        Site.awaitScore(hotboard, id);
    }
}
