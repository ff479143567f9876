package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Reading and writing on the board, while others write and delete. */
class BoardPageIT extends PageFixture {
    @Override
    boolean isExpected(String complaint) {
        return complaint.contains("Failed to load resource");
    }

    @Test
    void theListingNeitherRepeatsNorSkipsAndBackReturnsToItsPlace() {
        IntStream.range(0, 25).forEach(i -> Site.post(hotboard.newUser(), "Post " + i, board));
        site.open("/?view=articles&board=" + board);
        browser.eventually(() -> assertThat(browser.texts(".card .title")).hasSize(20));
        Site.post(hotboard.newUser(), "Meanwhile", "elsewhere");
        browser.press("Older articles");
        browser.eventually(
                () -> assertThat(browser.texts(".card .title")).hasSize(25).doesNotHaveDuplicates());

        browser.press("Post 0");
        browser.awaitTexts("h1", "Post 0");
        browser.driver().navigate().back();

        browser.eventually(() -> assertThat(
                        browser.driver()
                                .executeScript(
                                        "return document.querySelector('.card:nth-child(25)')?.getBoundingClientRect().top < innerHeight"))
                .isEqualTo(true));
    }

    @Test
    void deletingTheLastLoadedCommentLeavesNoTombstone() {
        String article = Site.post(hotboard.newUser(), "Topic", board);
        IntStream.rangeClosed(1, 51).forEach(i -> site.comment(article, "Comment " + i));
        site.enterAdmin();
        site.open("/?view=article&id=" + article);

        browser.eventually(() -> browser.find(".comment:nth-child(50) button").click());
        browser.driver().switchTo().alert().accept();

        browser.awaitTexts(".comment:nth-child(50) .prose", "Comment 51");
        assertThat(browser.texts(".tombstone")).isEmpty();
    }

    @Test
    void anOpenInboxAndALikeCountFollowWhatOthersDo() {
        site.open("/?view=signup&back=%3Fview%3Dwrite");
        browser.eventually(() -> browser.find("[name=notify]").click());
        browser.type("[name=nickname]", board);
        browser.type("[name=email]", board + "@example.com");
        site.hurry();
        browser.type("[name=password]", "long enough" + Keys.ENTER);
        site.write("Mine");
        browser.awaitTexts(".like b", "0");
        String article = browser.driver().getCurrentUrl().replaceFirst(".*id=", "");
        hotboard.newUser().put("/api/articles/" + article + "/likes", "").expect(200);
        browser.awaitTexts(".like b", "1");

        browser.find("#sections [href*=notifications]").click();
        browser.awaitTexts(".switch[aria-checked=true]", "Notify me");
        site.comment(article, "Hello");
        browser.eventually(() -> assertThat(browser.find("main").getText()).contains("A comment on your article"));

        browser.press("Delete my account");
        browser.driver().switchTo().alert().accept();
        browser.awaitTexts("#account a", "Log in", "Sign up");
        browser.eventually(
                () -> assertThat(hotboard.api().get("/api/articles/" + article).status())
                        .isEqualTo(404));
    }

    @Test
    void aMalformedTokenIsNoLoginAndMessagesUseThePagesWords() {
        site.open("/health/live");
        browser.driver().executeScript("localStorage['hotboard.user'] = 'a.%.b'");
        site.open("/");
        browser.awaitTexts("#account a", "Log in", "Sign up");

        site.signUp("?view=write");
        browser.type("[name=boardId]", "x".repeat(40));
        site.write("Title");
        browser.eventually(() -> assertThat(browser.find(".problem").getText()).startsWith("The board must"));
    }
}
