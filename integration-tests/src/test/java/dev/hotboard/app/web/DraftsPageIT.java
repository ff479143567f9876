package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What somebody has typed, when logins end, pages are left and answers are lost. */
class DraftsPageIT extends PageFixture {
    private static final String COMPOSER = ".thread > form textarea";
    private static final String LOGIN_ENDED = "Your login has ended. Log in again; what you typed is kept.";

    @Override
    boolean isExpected(String complaint) {
        return complaint.contains("Failed to load resource");
    }

    @Test
    void typedTextOutlivesAReloadAndALoginAndIsShownToNobodyElse() {
        String article = Site.post(hotboard.newUser(), "Topic", board);
        site.comment(article, "Question");
        site.signUp("?view=article&id=" + article);
        browser.type(COMPOSER, "Half a thought");
        browser.press("Reply");
        browser.type(".comment textarea", "Half a reply");
        browser.press("Reply");
        browser.driver().navigate().refresh();
        site.awaitValue(".comment textarea", "Half a reply");

        browser.driver().executeScript("localStorage['hotboard.user'] += 'x'");
        browser.press("Comment");
        browser.awaitTexts("#toast", LOGIN_ENDED);
        new Site(browser, hotboard, "other-" + board.substring(6)).signUp("?view=article&id=" + article);
        site.awaitValue(COMPOSER, "");
        browser.find("#account button").click();

        site.logIn();
        site.awaitValue(COMPOSER, "Half a thought");
        site.awaitValue(".comment textarea", "Half a reply");
    }

    @Test
    void editsOutliveBackAndALoginThatEndsUnnoticed() {
        try (PageClock clock = PageClock.install(browser)) {
            site.signUp("?view=write");
            site.write("Title");
            browser.type(COMPOSER, "Comment");
            browser.press("Comment");
            editTheComment(" changed");
            browser.press("Edit");
            browser.type("[name=title]", " changed");

            // The next request is the poll for unread notifications.
            browser.driver().executeScript("localStorage['hotboard.user'] += 'x'");
            clock.skip(Duration.ofSeconds(15));
            browser.awaitTexts("#toast", LOGIN_ENDED);
            browser.awaitTexts(".state p", "You need an account for this.");
            site.logIn();
            site.awaitValue("[name=title]", "Title changed");

            browser.driver().executeScript("history.go(-2)");
            site.awaitValue(".comment textarea", "Comment changed");
        }
    }

    @Test
    void aCancelledOpeningTimeIsNotSavedLaterAndTheNextUserGetsAnEmptyEditor() {
        site.signUp("?view=write");
        site.setValue("[name=openAt]", site.noonIn(7));
        site.write("Later");
        browser.awaitTexts("h1", "Later");
        String notice = browser.find(".notice").getText();
        browser.press("Edit");
        site.setValue("[name=openAt]", site.noonIn(3));
        browser.press("Cancel");
        browser.press("Edit");
        browser.press("Save");
        browser.awaitTexts(".notice", notice);

        site.open("/?view=write");
        browser.type("[name=title]", "Private");
        browser.find("#account button").click();
        new Site(browser, hotboard, "other-" + board.substring(6)).signUp("?view=write");
        site.awaitValue("[name=title]", "");
    }

    @Test
    void cancelDiscardsAnEditAndASpaceMakesNoTwinOfABoard() {
        site.signUp("?view=write");
        browser.type("[name=boardId]", " ");
        site.write("Title");
        browser.press("Edit");
        browser.type("[name=title]", " cancelled");
        browser.press("Cancel");
        browser.press("Edit");
        site.awaitValue("[name=title]", "Title");
        assertThat(hotboard.api()
                        .get("/api/articles?boardId=" + board)
                        .expect(200)
                        .get("totalCount")
                        .asInt())
                .isOne();

        browser.find("#account button").click();
        browser.awaitTexts(".state p", "You need an account for this.");
    }

    @Test
    void anEmptiedDraftKeepsNoBoardAndAnAnnouncementsIsShownOnlyWithTheToken() {
        site.signUp("?view=write&board=first");
        browser.type("[name=title]", "x" + Keys.BACK_SPACE);
        site.open("/?view=write&board=second");
        site.awaitValue("[name=boardId]", "second");

        site.enterAdmin();
        browser.press("Write an announcement");
        browser.type("[name=title]", "Not yet public");
        site.open("/?view=admin");
        browser.press("Forget the token");
        site.open("/?view=write&announce=1");
        browser.awaitTexts(".failed p", "An announcement needs the admin’s token.");
    }

    @Test
    void aSecondClickAfterALostAnswerPostsOnce() {
        site.signUp("?view=write");
        loseTheNextAnswer("/api/articles");
        site.write("Topic");
        browser.awaitTexts(".problem", "The server did not answer.");
        browser.press("Publish");
        browser.awaitTexts("h1", "Topic");
        String article = site.articleId();
        browser.eventually(() -> assertThat(hotboard.api()
                        .get("/api/articles/cursor?boardId=" + board)
                        .expect(200)
                        .get("articles"))
                .extracting(listed -> listed.get("id").asText())
                .containsExactly(article));

        browser.type(COMPOSER, "Once");
        loseTheNextAnswer("/api/comments");
        browser.press("Comment");
        browser.awaitTexts(".thread .problem", "The server did not answer.");
        browser.press("Comment");

        browser.awaitTexts(".comment .prose", "Once");
        assertThat(hotboard.api()
                        .get("/api/articles/" + article + "/comments/count")
                        .text())
                .isEqualTo("1");
        browser.awaitTexts(".thread h2", "1 COMMENT");
        editTheComment("!");
        browser.press("Save");
        browser.eventually(() -> assertThat(browser.find(".comment").getText()).contains("edited"));
    }

    /** The first "Edit" on the page is the article's. */
    private void editTheComment(String more) {
        browser.eventually(() -> browser.find(".comment .plain:nth-child(2)").click());
        browser.type(".comment textarea", more);
    }

    private void loseTheNextAnswer(String path) {
        browser.driver().executeScript("""
                const [send, lost] = [fetch, arguments[0]];
                window.fetch = (path, options) => {
                  if (path !== lost) return send(path, options);
                  window.fetch = send;
                  return send(path, options).then(() => Promise.reject(new TypeError()));
                };
                """, path);
    }
}
