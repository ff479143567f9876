package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;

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
    void aSilentStreamIsNotCalledLive() {
        site.openListOfTwo();
        // The next stream's connection dies after its first list, and time runs twenty times as fast.
        browser.driver().executeScript("""
                const [wait, Source] = [setTimeout, EventSource];
                window.setTimeout = (action, ms) => wait(action, ms / 20);
                let streams = 0;
                window.EventSource = class extends Source {
                  addEventListener(name, listener) {
                    if (name === "ranking" && streams++ === 0) super.addEventListener(name, listener, { once: true });
                  }
                };
                """);
        browser.press("Active");
        browser.awaitTexts(TITLES, "First", "Second");

        browser.awaitTexts(".status", "Reconnecting");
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
}
