package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Writing and reading on the board, when logins end, answers are lost and others write meanwhile. */
class BoardPageIT extends PageFixture {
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
