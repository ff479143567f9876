package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.plumbing.testing.ApiClient;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Reading and writing on the board, while others write and delete. */
class BoardPageIT extends PageFixture {
    private static final String CARDS = ".card .title";

    @Override
    boolean isExpected(String complaint) {
        return complaint.contains("Failed to load resource");
    }

    @Test
    void theListingNeitherRepeatsNorSkipsAndBackReturnsToItsPlace() {
        ApiClient writer = hotboard.newUser();
        List<String> ids = IntStream.range(0, 45)
                .mapToObj(i -> Site.post(writer, "Post " + i, board))
                .toList();
        awaitNewest(ids.get(44));
        site.open("/?view=articles&board=" + board);
        awaitCardsDownTo(25);

        String meanwhile = Site.post(writer, "Meanwhile", board);
        awaitNewest(meanwhile);
        browser.press("Older articles");
        awaitCardsDownTo(5);

        writer.delete("/api/articles/" + meanwhile).expect(204);
        writer.delete("/api/articles/" + ids.get(44)).expect(204);
        awaitNewest(ids.get(43));
        browser.press("Older articles");
        awaitCardsDownTo(0);

        browser.press("Post 0");
        browser.awaitTexts("h1", "Post 0");
        browser.driver().navigate().back();

        browser.eventually(() -> assertThat(
                        browser.driver()
                                .executeScript(
                                        "return document.querySelector('.card:nth-child(44)')?.getBoundingClientRect().top < innerHeight"))
                .isEqualTo(true));
    }

    @Test
    void aDeletedArticleIsGoneFromListingsThatLagBehind() {
        site.signUp("?view=articles&board=" + board);
        Site.post(site.user(), "Kept", board);
        String deleted = Site.post(site.user(), "Deleted", board);
        awaitNewest(deleted);
        site.open("/?view=article&id=" + deleted);
        // The server's listings follow a moment after a write. Here that moment does not end.
        browser.driver()
                .executeScript(
                        """
                const [send, before] = [fetch, arguments[0]];
                const headers = { "Content-Type": "application/json" };
                window.fetch = async (path, options) =>
                  path.startsWith("/api/articles/cursor") ? new Response(before, { headers }) : send(path, options);
                """,
                        hotboard.api()
                                .get("/api/articles/cursor?boardId=" + board)
                                .text());

        browser.press("Delete");
        browser.driver().switchTo().alert().accept();

        browser.awaitTexts(CARDS, "Kept");
        browser.find("#sections a").click();
        browser.awaitTexts(".latest .title", "Kept");
    }

    @Test
    void aScheduledArticlesPageOpensByItself() {
        try (PageClock clock = PageClock.install(browser)) {
            site.signUp("?view=write");
            site.setValue("[name=openAt]", site.noonIn(3));
            site.write("Later");
            browser.awaitTexts("h1", "Later");
            // The server's clock cannot skip, so there the opening is brought forward.
            String path = "/api/articles/" + site.articleId();
            site.user()
                    .put(path, Map.of("title", "Later", "content", "Text", "openAt", Instant.now()))
                    .expect(200);
            browser.eventually(() -> hotboard.api().get(path).expect(200));
            assertThat(browser.find(".notice").getText()).startsWith("This opens on");

            clock.skip(Duration.ofDays(5));

            browser.awaitTexts(".notice, .like b", "0");
        }
    }

    @Test
    void theBadgeCountsUnreadNotificationsBeyondTheInboxsFirstPage() {
        try (PageClock clock = PageClock.install(browser)) {
            site.signUp("?view=notifications");
            browser.press("Notify me");
            browser.awaitTexts(".switch[aria-checked=true]", "Notify me");
            // Replies, since an article of the user's own would also make the daily list.
            String article = Site.post(hotboard.newUser(), "Topic", board);
            String question = site.user()
                    .post("/api/comments", Map.of("articleId", article, "content", "Question"))
                    .expect(201)
                    .get("id")
                    .asText();
            IntStream.range(0, 25)
                    .forEach(i -> hotboard.newUser()
                            .post(
                                    "/api/comments",
                                    Map.of("articleId", article, "parentId", question, "content", "Reply"))
                            .expect(201));
            browser.eventually(() -> {
                clock.skip(Duration.ofSeconds(15));
                assertThat(unread()).isEqualTo("25 unread");
            });
        }

        browser.driver().navigate().refresh();
        browser.eventually(() -> assertThat(browser.texts(".fresh .title")).hasSize(20));
        browser.press("Mark as read");
        browser.eventually(() -> assertThat(unread()).isEqualTo("24 unread"));
        browser.press("Mark all as read");
        browser.eventually(() -> assertThat(unread()).isEmpty());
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
        String article = site.articleId();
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

        site.setValue("[name=boardId]", board);
        site.setValue("[name=openAt]", site.noonIn(-3));
        browser.press("Publish");
        browser.awaitTexts(".problem", "The opening time is more than a minute in the past.");
    }

    @Test
    void aReplyToACommentThatWasDeletedMeanwhileIsRefusedInPlainWords() {
        String article = Site.post(hotboard.newUser(), "Topic", board);
        String comment = site.comment(article, "Question");
        site.signUp("?view=article&id=" + article);
        browser.press("Reply");
        browser.type(".comment textarea", "Too late");
        hotboard.admin().delete("/api/admin/comments/" + comment).expect(204);

        browser.press("Send reply");

        browser.awaitTexts(".comment .problem", "What you reply to has been deleted.");
        site.awaitValue(".comment textarea", "Too late");
    }

    @Test
    void aReplyBelowTheGreatestDepthIsRefusedInPlainWords() {
        ApiClient writer = hotboard.newUser();
        String article = Site.post(writer, "Topic", board);
        String deepest = site.comment(article, "Question");
        for (int depth = 2; depth <= 50; depth++) {
            deepest = writer.post(
                            "/api/comments", Map.of("articleId", article, "parentId", deepest, "content", "Reply"))
                    .expect(201)
                    .get("id")
                    .asText();
        }
        site.signUp("?view=article&id=" + article);
        browser.eventually(
                () -> browser.find(".comment:not(:has(.comment)) button").click());
        browser.type(".comment textarea", "Too deep");

        browser.press("Send reply");

        browser.awaitTexts(
                ".comment .problem", "The comment that you reply to is already at the greatest reply depth, 50.");
    }

    private void awaitCardsDownTo(int oldest) {
        browser.awaitTexts(
                CARDS,
                IntStream.iterate(44, i -> i >= oldest, i -> i - 1)
                        .mapToObj(i -> "Post " + i)
                        .toArray(String[]::new));
    }

    private void awaitNewest(String article) {
        browser.eventually(() -> assertThat(hotboard.api()
                        .get("/api/articles/cursor?boardId=" + board)
                        .expect(200)
                        .at("/articles/0/id")
                        .asText())
                .isEqualTo(article));
    }

    private String unread() {
        return browser.find(".unread").getDomProperty("textContent");
    }
}
