package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.app.testing.TestNode;
import io.javalin.Javalin;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The widget on a page of another origin, whose policy allows nothing but Hotboard's script and requests. */
class WidgetIT extends PageFixture {
    @AutoClose("stop")
    private Javalin forum;

    @Override
    TestNode startHotboard(Map<String, String> settings, Path dataDir) {
        forum = Javalin.create(config -> config.routes.get("/", request -> {
                    URI base = hotboard.api().base();
                    request.header(
                                    "Content-Security-Policy",
                                    "default-src 'none'; img-src data:; require-trusted-types-for 'script'; script-src %s; connect-src %<s"
                                            .formatted(base))
                            .html("""
                                    <!doctype html><title>A forum</title><link rel="icon" href="data:,">
                                    <h1>A forum</h1><script src="%s/embed.js"></script>
                                    <hotboard-list ranking="trending" board="%s"></hotboard-list>
                                    """.formatted(base, request.queryParam("board")));
                }))
                .start("127.0.0.1", 0);
        settings.put("HOTBOARD_CORS_ORIGINS", "http://127.0.0.1:" + forum.port());
        return TestNode.start(settings, dataDir, "ranker", "query", "gateway");
    }

    /** A widget that cannot load keeps trying, and tells the console each time. */
    @Override
    boolean isExpected(String complaint) {
        return !complaint.contains("Uncaught");
    }

    @Test
    void theListIsLiveAndItsTitlesStayTextWithSafeLinks() {
        site.ingest("a" + board, MARKUP, "javascript:alert(1)", 5);
        open("127.0.0.1");
        awaitTexts("a", MARKUP);

        site.ingest("b" + board, "Linked", "https://example.com/b", 9);

        awaitTexts("a", "Linked", MARKUP);
        assertThat(inWidget("a"))
                .extracting(link -> link.getDomAttribute("href"))
                .containsExactly("https://example.com/b", hotboard.api().base() + "/?view=article&id=a" + board);
        assertThat(inWidget("ol").get(0).getAccessibleName()).isEqualTo("Popular articles");
        assertThat(inWidget("li").get(0).getAriaRole()).isEqualTo("listitem");
        browser.driver().executeScript("document.body.style.setProperty('--hotboard-link', 'rgb(1, 2, 3)')");
        assertThat(inWidget("a").get(0).getCssValue("color")).isEqualTo("rgba(1, 2, 3, 1)");
        assertThat(browser.complaints()).isEmpty();
        assertThat(hotboard.api().get("/embed.js").text()).hasSizeLessThan(10_000);
    }

    @Test
    void theKeyboardReachesItAndHoldsItStill() {
        site.ingest("a" + board, "First", "https://example.com/a", 5);
        open("127.0.0.1");
        awaitTexts("a", "First");
        // A second widget shows when the change has arrived.
        browser.driver().executeScript("document.body.append(document.querySelector('hotboard-list').cloneNode())");
        new Actions(browser.driver()).sendKeys(Keys.TAB).perform();

        site.ingest("b" + board, "Second", "https://example.com/b", 9);

        browser.eventually(() ->
                assertThat(browser.find("hotboard-list:last-of-type").getText()).contains("Second"));
        awaitTexts("a", "First");
        new Actions(browser.driver()).sendKeys(Keys.TAB).perform();
        awaitTexts("a", "Second", "First");
        new Actions(browser.driver()).sendKeys(Keys.ENTER).perform();
        awaitTexts("button", "Resume");
    }

    @Test
    void aTrendingListFadesWhileNothingHappens() {
        site.ingest(board, "Fading", "https://example.com", 1_000_000);
        open("127.0.0.1");
        awaitTexts("a", "Fading");
        site.watchNextStream();
        browser.driver().executeScript("document.querySelector('hotboard-list').setAttribute('limit', 1)");
        awaitTexts("a", "Fading");
        long first = score();

        site.tripleHeartbeats();

        browser.eventually(() -> assertThat(score()).isLessThan(first));
        awaitTexts("[role=status]", "");
    }

    @Test
    void aWrongOriginOrRankingTellsReadersAndTheConsole() {
        open("localhost");
        awaitTexts("[role=status]", "The list is not available.");
        assertThat(browser.complaints()).anyMatch(complaint -> complaint.contains("HOTBOARD_CORS_ORIGINS lacks"));

        open("127.0.0.1");
        awaitTexts("[role=status]", "Nothing is listed yet.");
        browser.driver().executeScript("document.querySelector('hotboard-list').setAttribute('ranking', 'nope')");
        awaitTexts("[role=status]", "The list is not available.");
        assertThat(browser.complaints()).anyMatch(complaint -> complaint.contains("There is no ranking"));
    }

    private void open(String host) {
        browser.driver().get("http://" + host + ":" + forum.port() + "/?board=" + board);
    }

    private long score() {
        return Long.parseLong(inWidget(".score").get(0).getText().replace(",", ""));
    }

    private List<WebElement> inWidget(String css) {
        return browser.find("hotboard-list").getShadowRoot().findElements(By.cssSelector(css));
    }

    private void awaitTexts(String css, String... expected) {
        browser.eventually(
                () -> assertThat(inWidget(css)).extracting(WebElement::getText).containsExactly(expected));
    }
}
