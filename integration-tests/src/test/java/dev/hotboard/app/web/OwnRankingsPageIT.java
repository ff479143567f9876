package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** A site's own rankings as tabs, and the moderator's views of them. */
class OwnRankingsPageIT extends PageFixture {
    private static final String RULES = """
            signals: {downvotes: {}}
            rankings:
              net: {title: Net votes, score: likes + views - downvotes, articles: month, keep: P40D, size: 30, by: [board, tag, writer]}
            """;

    @BeforeAll
    void applyTheRules() {
        hotboard.admin().put("/api/admin/rules", RULES).expect(202);
        browser.eventually(() ->
                assertThat(hotboard.api().get("/api/rankings/net").status()).isEqualTo(200));
    }

    @Override
    boolean isExpected(String complaint) {
        return complaint.contains("status of 404");
    }

    @Test
    void aRankingIsATabWithMorePagesTagsWritersAndItsFormula() {
        IntStream.rangeClosed(1, 12).forEach(this::publish);
        Site.awaitScore(hotboard, board + 12);
        site.open("/?board=" + board);
        browser.press("Net votes");
        browser.awaitTexts("aside code", "likes + views - downvotes");
        browser.eventually(() -> assertThat(browser.texts(TITLES))
                .hasSize(10)
                .startsWith("Post 12")
                .endsWith("Post 3"));
        assertThat(browser.find("#feed").getDomAttribute("href"))
                .isEqualTo("/api/rankings/net/feed.atom?boardId=" + board);

        browser.press("More articles");
        browser.eventually(() -> assertThat(browser.texts(TITLES)).hasSize(12).endsWith("Post 1"));
        browser.press("#0" + board);
        browser.awaitTexts(TITLES, "Post 12", "Post 8", "Post 4");
        browser.press("More by its writer");
        browser.awaitTexts(TITLES, "Post 12", "Post 6");

        browser.press("Post 12");
        browser.awaitTexts(".formula code", "likes + views - downvotes", "0 + 12 - 0");
        browser.awaitTexts("article .meta a", "example.com ↗");
    }

    @Test
    void aPeriodIsNamedAndSaysWhyItHasNoList() {
        site.open("/?ranking=weekly&date=2020-01-09");
        browser.awaitTexts(".state p", "The list of this week is no longer kept.");
        assertThat(browser.find(".dateline").getText()).containsIgnoringCase("6 January 2020");

        site.open("/?ranking=net&board=" + board);
        browser.awaitTexts(".dates button:last-child", "This month");
        String today = browser.find(".dates input").getDomProperty("value");
        browser.press("›");
        browser.awaitTexts(".state p", "This month has not begun.");
        browser.driver().navigate().back();
        site.awaitValue(".dates input", today);
        browser.press("‹");
        browser.awaitTexts(".state p", "Nothing had points here.");
        browser.press("›");
        assertThat(browser.driver().getCurrentUrl()).doesNotContain("date");
    }

    @Test
    void theLegendFollowsAChangeOfTheWeights() {
        try (PageClock clock = PageClock.install(browser)) {
            site.open("/?ranking=active&board=" + board);
            browser.awaitTexts(".weights dd", "3 points", "2 points", "1 point");

            hotboard.admin()
                    .put(
                            "/api/admin/rules",
                            RULES + "  active: {score: 7 * likes + 4 * comments + 2 * views, events: day}")
                    .expect(202);

            browser.eventually(() -> {
                clock.skip(Duration.ofSeconds(10));
                assertThat(browser.texts(".weights dd")).containsExactly("7 points", "4 points", "2 points");
            });
        }
    }

    @Test
    void anyBoardIsOfferedByTheStartOfItsName() {
        publish(1);
        site.open("/?board=elsewhere");

        browser.eventually(() -> {
            browser.find(".chips input").clear();
            browser.find(".chips input").sendKeys(board.substring(0, 6));
            assertThat(browser.find("#boards option").getDomAttribute("value")).isEqualTo(board);
        });
    }

    @Test
    void theModeratorFindsAnArticleByItsLinkHidesItAndExcludesWhoPushedIt() {
        publish(3);
        Site.awaitScore(hotboard, board + 3);
        site.enterAdmin();
        browser.type("[name=article]", "Post 3" + Keys.ENTER);
        browser.eventually(() -> assertThat(browser.find(".problem").getText()).startsWith("No article has that id"));
        browser.find("[name=article]").clear();
        browser.type("[name=article]", board + "3 " + Keys.ENTER);
        browser.awaitTexts("h1", "Post 3");
        browser.driver().navigate().back();
        browser.type("[name=article]", hotboard.api().base() + "/?view=article&id=" + board + "3 " + Keys.ENTER);

        browser.eventually(() -> new Actions(browser.driver())
                .click(browser.find(".why button"))
                .pause(Duration.ofMillis(150))
                .click()
                .perform());
        browser.awaitTexts(".why button", "Unhide");
        browser.press("Who pushed it");
        browser.press("Exclude");
        browser.awaitTexts(".pushes button", "Restore");

        browser.eventually(() -> {
            site.open("/?view=admin");
            site.awaitLoaded();
            assertThat(browser.texts("[aria-label='Hidden articles'] .title")).containsExactly("Post 3");
            assertThat(browser.texts("[aria-label='Excluded users'] a")).containsExactly("User fan" + board);
            assertThat(browser.texts("[aria-label='The log'] b"))
                    .startsWith("exclude", "hide")
                    .doesNotContain("unhide");
        });
        assertThat(browser.texts(".parts b").subList(0, 3)).containsExactlyInAnyOrder("mysql", "redis", "kafka");

        browser.press("Restore");
        browser.eventually(() -> {
            site.open("/?view=admin");
            site.awaitLoaded();
            assertThat(browser.texts("[aria-label='Excluded users'] .hint")).containsExactly("None.");
        });
    }

    @Test
    void theModeratorSeesAWaitingAnnouncementWithItsTime() {
        Instant opening = Instant.now().plus(Duration.ofDays(3));
        hotboard.admin()
                .post(
                        "/api/admin/announcements",
                        Map.of("title", "Soon", "content", "Text", "boardId", board, "openAt", opening))
                .expect(201);
        site.enterAdmin();

        browser.eventually(() -> {
            site.open("/?view=admin");
            site.awaitLoaded();
            assertThat(browser.texts("[aria-label='Waiting announcements'] .title"))
                    .containsExactly("Soon");
        });
        assertThat(browser.find("[aria-label='Waiting announcements'] .meta").getText())
                .matches("Opens on .*\\d:\\d\\d.*");
    }

    private void publish(int number) {
        String id = board + number;
        Map<String, Object> text = Map.of(
                "title", "Post " + number,
                "boardId", board,
                "writerId", number % 6 + board,
                "tags", List.of(number % 4 + board),
                "url", "https://example.com/" + number);
        hotboard.ingest()
                .post(
                        "/api/events",
                        List.of(
                                Site.event(id, "ARTICLE_CREATED", text),
                                Site.event(id, "ARTICLE_VIEWED", Map.of("count", number, "userId", "fan" + board))))
                .expect(202);
    }
}
