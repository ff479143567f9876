package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.plumbing.testing.ApiClient;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** A list that stays open: when it moves, and when it holds still. */
class LiveListPageIT extends PageFixture {
    @Test
    void aLikeInOneTabReordersTheListInAnother() {
        String second = site.openListOfTwo();
        String watching = browser.driver().getWindowHandle();

        browser.driver().switchTo().newWindow(WindowType.WINDOW);
        site.signUp("?view=article&id=" + second);
        browser.press("Like");
        browser.awaitTexts(".like[aria-pressed=true] b", "1");
        browser.driver().close();
        browser.driver().switchTo().window(watching);

        browser.awaitTexts(TITLES, "Second", "First");
        browser.awaitTexts(".row .score", "6", "3");
    }

    @Test
    void aPausedListKeepsItsOrderUntilItIsResumed() {
        String second = site.openListOfTwo();
        browser.press("Pause");
        assertThat(browser.driver().getCurrentUrl()).contains("paused=1");

        site.likeWhileStill(second, "Paused");
        browser.press("Resume");

        browser.awaitTexts(TITLES, "Second", "First");
        assertThat(browser.find(".row .mark").getDomAttribute("class")).isEqualTo("mark up");
    }

    @Test
    void theListHoldsStillUnderThePointer() {
        String second = site.openListOfTwo();
        site.pointAt(".row");

        site.likeWhileStill(second, "Holding still");
        site.pointAt("h1");

        browser.awaitTexts(TITLES, "Second", "First");
    }

    @Test
    void theListHoldsStillWhileTheKeyboardIsInIt() {
        String second = site.openListOfTwo();
        browser.type(".chips input", Keys.TAB.toString());

        site.likeWhileStill(second, "Holding still");
        browser.type(TITLES, Keys.chord(Keys.SHIFT, Keys.TAB));

        browser.awaitTexts(TITLES, "Second", "First");
    }

    @Test
    void aStreamIsLiveWhileItsHeartBeatsAndReconnectsAfterSilence() {
        try (PageClock clock = PageClock.install(browser)) {
            site.openListOfTwo();
            switchToWatchedStream("Active");

            // One script, so that no real event comes between the steps.
            Object statuses = browser.driver().executeScript("""
                    return [20, 20, 30].map((seconds) => {
                      stream.dispatchEvent(new Event("heartbeat"));
                      skipTime(seconds * 1000);
                      return document.querySelector(".status").textContent;
                    }).join();
                    """);

            assertThat(statuses).isEqualTo("Live,Live,Reconnecting");
            browser.eventually(() -> {
                clock.skip(Duration.ofSeconds(1));
                assertThat(browser.texts(".status")).containsExactly("Live");
            });
        }
    }

    @Test
    void anOpenTrendingListFades() {
        site.ingest(board, "Fading", "https://example.com", 1_000_000);
        site.open("/?board=" + board);
        browser.eventually(() -> site.pointAt("h1"));
        switchToWatchedStream("Trending");
        double first = score();

        site.tripleHeartbeats();

        browser.eventually(() -> assertThat(score()).isLessThan(first));
        assertThat(browser.texts(".status")).containsExactly("Live");
    }

    @Test
    void agesGrowInAListAndBesideItEvenWhileItIsPaused() {
        try (PageClock clock = PageClock.install(browser)) {
            site.openListOfTwo();
            browser.eventually(() -> assertThat(browser.texts(".latest time")).hasSize(2));

            clock.skip(Duration.ofMinutes(150));
            browser.eventually(
                    () -> assertThat(browser.texts("time")).hasSize(4).containsOnly("2 hours ago"));

            browser.press("Pause");
            clock.skip(Duration.ofHours(1));
            browser.eventually(
                    () -> assertThat(browser.texts("time")).hasSize(4).containsOnly("3 hours ago"));
        }
    }

    @Test
    void newestFollowsWhatOthersPostAndDelete() {
        ApiClient writer = hotboard.newUser();
        String old = Site.post(writer, "Old", board);
        try (PageClock clock = PageClock.install(browser)) {
            site.open("/?board=" + board);
            browser.eventually(() -> site.pointAt("h1"));
            awaitNewest(clock, "Old");

            Site.post(writer, "New", board);
            writer.delete("/api/articles/" + old).expect(204);

            awaitNewest(clock, "New");
        }
    }

    private void awaitNewest(PageClock clock, String title) {
        browser.eventually(() -> {
            clock.skip(Duration.ofSeconds(10));
            assertThat(browser.texts(".latest .title")).containsExactly(title);
        });
    }

    /** Opens a ranking's tab, and gives scripts its {@code stream}. */
    private void switchToWatchedStream(String tab) {
        site.watchNextStream();
        browser.press(tab);
        browser.awaitTexts(".tabs [aria-current], .status", "Live", tab);
    }

    private double score() {
        return Double.parseDouble(browser.find(".row .score").getText().replace(",", ""));
    }
}
