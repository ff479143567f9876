package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.plumbing.testing.ApiClient;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

class WebPageIT extends PageFixture {
    private static final int PHONE_WIDTH = 360;

    @Test
    void theBackButtonRetracesRankingsAndDates() {
        site.openListOfTwo();
        browser.press("Active");
        browser.awaitTexts(TITLES, "First", "Second");
        browser.press("‹");
        browser.awaitTexts(".state p", "Nothing had points here.");
        assertThat(browser.driver().getCurrentUrl()).contains("ranking=active", "date=", board);

        browser.driver().navigate().back();
        browser.awaitTexts(TITLES, "First", "Second");
        browser.driver().navigate().back();
        browser.awaitTexts(".tabs [aria-current]", "Daily");
    }

    @Test
    void onAPhoneBackShowsTheChosenBoard() {
        IntStream.rangeClosed(1, 5)
                .forEach(i -> new Site(browser, hotboard, i + "-far-to-the-right")
                        .ingest(i + board, "Far", "https://example.com", 1));
        browser.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", PHONE_WIDTH, "height", 740, "deviceScaleFactor", 1, "mobile", false));
        try {
            site.open("/");
            browser.press("5-far");
            browser.awaitTexts(TITLES, "Far");
            browser.press("All boards");
            browser.eventually(
                    () -> assertThat(chipsInView()).contains("All boards").doesNotContain("5-far-to-the-right"));

            browser.driver().navigate().back();
            browser.eventually(() -> assertThat(chipsInView()).contains("5-far-to-the-right"));

            browser.press("Far");
            browser.awaitTexts("h1", "Far");
            browser.driver().navigate().back();
            browser.eventually(() -> {
                assertThat(browser.texts(".chip")).hasSizeGreaterThan(5);
                assertThat(chipsInView()).contains("5-far-to-the-right");
            });
        } finally {
            browser.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    @Test
    void markupStaysTextAndOnlyAWebAddressBecomesALink() {
        site.ingest("a/b?" + board, MARKUP, "javascript:alert(1)", 2);
        site.ingest("linked-" + board, "Linked", "https://example.com/a", 1);
        site.open("/?board=" + board);

        browser.awaitTexts(TITLES, MARKUP, "Linked");
        assertThat(browser.texts(".row img, .row b")).isEmpty();
        assertThat(browser.texts(".row a:not(.title)")).containsExactly("example.com ↗");

        browser.press("<img");
        browser.awaitTexts("h1", MARKUP);
        browser.awaitTexts(".why .figure", "2 points today");
    }

    @Test
    void aNewUserWritesRepliesEditsAndLeavesATombstone() {
        site.signUp("?view=write");
        site.write(MARKUP);
        browser.awaitTexts("h1", MARKUP);

        browser.type(".thread textarea", "Question");
        browser.press("Comment");
        browser.press("Reply");
        browser.type(".comment textarea", MARKUP);
        browser.press("Send reply");
        browser.awaitTexts(".comment .comment .prose", MARKUP);

        browser.find(".comment .plain:last-child").click();
        browser.driver().switchTo().alert().accept();
        browser.awaitTexts(".tombstone", "This comment was deleted.");
        browser.driver().navigate().refresh();
        browser.awaitTexts(".tombstone, .comment .prose", "This comment was deleted.", MARKUP);

        browser.press("Edit");
        browser.type("[name=title]", " again");
        browser.press("Save");
        browser.awaitTexts("h1", MARKUP + " again");
    }

    @Test
    void aScheduledArticleWaitsWhereItsWriterCanFindAndDeleteIt() {
        site.signUp("?view=write");
        site.setValue("[name=openAt]", site.noonIn(7));
        site.write("Later");
        browser.eventually(() -> assertThat(browser.find(".notice").getText()).startsWith("This opens on"));

        site.open("/?view=scheduled");
        browser.press("Later");
        browser.press("Delete");
        browser.driver().switchTo().alert().accept();

        browser.press("Your scheduled articles");
        browser.awaitTexts(".state p", "Nothing of yours is waiting to open.");
    }

    @Test
    void aSubscriberIsToldOfTheAdminsAnnouncementAndMarksItRead() {
        site.signUp("?view=notifications");
        browser.press("Notify me");
        browser.awaitTexts(".switch[aria-checked=true]", "Notify me");
        site.enterAdmin();
        browser.press("Write an announcement");
        site.write("Hear ye");
        browser.awaitTexts(".badge", "Announcement");

        site.open("/?view=notifications");
        browser.awaitTexts(".fresh .title", "Hear ye");
        browser.press("Mark as read");
        browser.awaitTexts(".card:not(.fresh) .title", "Hear ye");
    }

    @Test
    void theAdminSeesThePipelineAndHidesAndUnhides() {
        site.enterAdmin();
        browser.eventually(() ->
                assertThat(browser.texts(".chart")).hasSize(5).noneMatch(text -> text.contains("no such metric")));
        browser.awaitTexts(".chart:last-child .figure", "0");
        assertThat(browser.driver().executeScript("return localStorage.length")).isEqualTo(0L);

        site.openListOfTwo();
        browser.press("Hide");
        site.pointAt("h1");
        browser.awaitTexts(TITLES, "Second");

        browser.eventually(() -> {
            site.open("/?view=admin");
            site.awaitLoaded();
            assertThat(browser.texts("[aria-label='Hidden articles'] .title")).contains("First");
        });
        browser.press("Unhide");
        browser.awaitTexts("#toast", "Back in the rankings.");
        site.open("/?board=" + board);
        browser.awaitTexts(TITLES, "First", "Second");
    }

    @Test
    void theDocsOfferEventsThatTheApiTakes() {
        site.open("/docs");

        browser.eventually(
                () -> browser.find("[id$=-postEvents] .opblock-summary-control").click());
        browser.eventually(() -> browser.find(".try-out__btn").click());
        browser.eventually(() -> assertThat(browser.find(".body-param__text").getDomProperty("value"))
                .isNotEmpty());

        hotboard.ingest()
                .with(
                        "Content-Type",
                        browser.find(".body-param-content-type select").getDomProperty("value"))
                .post("/api/events", browser.find(".body-param__text").getDomProperty("value"))
                .expect(202);
    }

    @Test
    void filesComeWithAStrictPolicyAndAreRevalidated() {
        ApiClient api = hotboard.api();
        String tag = api.get("/assets/main.js").header("ETag");

        assertThat(api.get("/").header("Content-Security-Policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe");
        assertThat(api.with("If-None-Match", tag).get("/assets/main.js").status())
                .isEqualTo(304);
        assertThat(api.get("/assets/missing.js").refused(404)).contains("missing.js");
    }

    private List<String> chipsInView() {
        return browser.driver().findElements(By.className("chip")).stream()
                .filter(chip -> chip.getRect().getX() >= 0
                        && chip.getRect().getX() + chip.getRect().getWidth() <= PHONE_WIDTH)
                .map(WebElement::getText)
                .toList();
    }
}
