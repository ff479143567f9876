package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What somebody has typed, when logins end, pages are left and answers are lost. */
class DraftsPageIT extends PageFixture {
    private static final String COMPOSER = ".thread > form textarea";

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
        browser.awaitTexts("#toast", "Your login has ended. Log in again; what you typed is kept.");
        new Site(browser, hotboard, "other-" + board.substring(6)).signUp("?view=article&id=" + article);
        site.awaitValue(COMPOSER, "");
        browser.find("#account button").click();

        site.open("/?view=login&back=" + URLEncoder.encode("?view=article&id=" + article, StandardCharsets.UTF_8));
        browser.type("[name=email]", board + "@example.com");
        browser.type("[name=password]", "long enough" + Keys.ENTER);
        site.awaitValue(COMPOSER, "Half a thought");
        site.awaitValue(".comment textarea", "Half a reply");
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
        String article = Site.post(hotboard.newUser(), "Topic", board);
        site.signUp("?view=article&id=" + article);
        browser.type(COMPOSER, "Once");
        browser.driver().executeScript("""
                const send = fetch;
                window.fetch = (path, options) => {
                  if (path !== "/api/comments") return send(path, options);
                  window.fetch = send;
                  return send(path, options).then(() => Promise.reject(new TypeError()));
                };
                """);
        browser.press("Comment");
        browser.awaitTexts(".thread .problem", "The server did not answer.");
        browser.press("Comment");

        browser.awaitTexts(".comment .prose", "Once");
        assertThat(hotboard.api()
                        .get("/api/articles/" + article + "/comments/count")
                        .text())
                .isEqualTo("1");
        browser.awaitTexts(".thread h2", "1 COMMENT");
        browser.press("Edit");
        browser.type(".comment textarea", "!");
        browser.press("Save");
        browser.eventually(() -> assertThat(browser.find(".comment").getText()).contains("edited"));
    }
}
