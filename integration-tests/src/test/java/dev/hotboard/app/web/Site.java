package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.plumbing.testing.ApiClient;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The steps that the tests share, on a board of one test's own. */
record Site(Browser browser, TestNode hotboard, String board) {
    /** Shows "First" with 3 points above "Second" with 2, and returns the id of "Second". */
    String openListOfTwo() {
        viewedArticle("First", 3);
        String second = viewedArticle("Second", 2);
        open("/?board=" + board);
        browser.eventually(() -> pointAt("h1"));
        browser.awaitTexts(".row .score", "3", "2");
        return second;
    }

    private String viewedArticle(String title, int views) {
        String id = post(hotboard.newUser(), title, board);
        for (int view = 0; view < views; view++) {
            hotboard.newUser().post("/api/articles/" + id + "/views").expect(200);
        }
        return id;
    }

    void ingest(String id, String title, String url, int views) {
        List<Map<String, Object>> events = List.of(
                event(id, "ARTICLE_CREATED", Map.of("title", title, "boardId", board, "url", url)),
                event(id, "ARTICLE_VIEWED", Map.of("count", views)));
        hotboard.ingest().post("/api/events", events).expect(202);
        awaitScore(hotboard, id);
    }

    /** It can be half a second behind the lists. */
    static void awaitScore(TestNode hotboard, String id) {
        String path = "/api/articles/" + URLEncoder.encode(id, StandardCharsets.UTF_8) + "/score";
        await().atMost(TestNode.PATIENCE).until(() -> hotboard.api().get(path).status() == 200);
    }

    static Map<String, Object> event(String id, String type, Map<String, Object> payload) {
        return Map.of("eventId", type, "type", type, "articleId", id, "occurredAt", Instant.now(), "payload", payload);
    }

    void likeWhileStill(String article, String status) {
        hotboard.newUser().put("/api/articles/" + article + "/likes", "").expect(200);
        browser.awaitTexts(".status", status + " · changes waiting");
        assertThat(browser.texts(".row .title")).containsExactly("First", "Second");
    }

    void signUp(String back) {
        open("/?view=signup&back=" + URLEncoder.encode(back, StandardCharsets.UTF_8));
        browser.type("[name=nickname]", board);
        browser.type("[name=email]", board + "@example.com");
        browser.type("[name=password]", "long enough" + Keys.ENTER);
        browser.awaitTexts("#account button", "Log out");
    }

    /** Logs in as the user of {@link #signUp}, from a page that offers it. */
    void logIn() {
        browser.eventually(() -> browser.find("#account [href*=login]").click());
        browser.type("[name=email]", board + "@example.com");
        browser.type("[name=password]", "long enough" + Keys.ENTER);
        browser.awaitTexts("#account button", "Log out");
    }

    /** Calls the API as the user who is logged in on the page. */
    ApiClient user() {
        return hotboard.api().bearing((String) browser.driver().executeScript("return localStorage['hotboard.user']"));
    }

    void enterAdmin() {
        open("/?view=admin");
        browser.type("[name=token]", hotboard.settings().get(SettingsCatalog.ADMIN_TOKEN) + Keys.ENTER);
        browser.awaitTexts(".lead button", "Forget the token");
    }

    void write(String title) {
        browser.type("[name=title]", title);
        browser.type("[name=boardId]", board);
        browser.type("[name=content]", "Some text");
        browser.press("Publish");
    }

    /** Clears what the page has stored, and returns the console's complaints until then. */
    List<String> leave() {
        List<String> complaints = browser.complaints();
        open("/health/live");
        browser.driver().executeScript("localStorage.clear(); sessionStorage.clear()");
        browser.complaints();
        return complaints;
    }

    void awaitLoaded() {
        browser.eventually(
                () -> assertThat(browser.texts("main h1, .loading")).hasSize(1).doesNotContain("", "Loading"));
    }

    /** Makes the page's timers run twenty times as fast, until it is loaded again. */
    void hurry() {
        browser.driver()
                .executeScript("const wait = setTimeout; window.setTimeout = (action, ms) => wait(action, ms / 20)");
    }

    /** Keeps the next stream that the page opens as {@code window.stream}. */
    void watchNextStream() {
        browser.driver().executeScript("""
                window.EventSource = class extends EventSource {
                  constructor(path) {
                    super(path);
                    window.stream = this;
                  }
                };
                """);
    }

    /** Makes each of the watched stream's heartbeats count three times, which spares the wait for two more. */
    void tripleHeartbeats() {
        browser.driver().executeScript("""
                const echo = () => stream.dispatchEvent(new Event("heartbeat"));
                stream.addEventListener("heartbeat", ({ isTrusted }) => isTrusted && [echo(), echo()]);
                """);
    }

    void awaitValue(String css, String expected) {
        browser.eventually(
                () -> assertThat(browser.find(css).getDomProperty("value")).isEqualTo(expected));
    }

    /** For a date's field, whose keys depend on the browser's language. */
    void setValue(String css, String value) {
        browser.eventually(() -> browser.driver().executeScript("""
                arguments[0].value = arguments[1];
                arguments[0].dispatchEvent(new Event("input", { bubbles: true }));
                """, browser.find(css), value));
    }

    /** A value for the editor's opening time. */
    String noonIn(int days) {
        return LocalDate.now(hotboard.settings().get(SettingsCatalog.ZONE)).plusDays(days) + "T12:00";
    }

    /** The id of the article whose page is open. */
    String articleId() {
        return browser.driver().getCurrentUrl().replaceFirst(".*id=", "");
    }

    static String post(ApiClient writer, String title, String board) {
        return writer.post("/api/articles", Map.of("title", title, "content", "Text", "boardId", board))
                .expect(201)
                .get("id")
                .asText();
    }

    /** Returns the id of a new user's comment. */
    String comment(String article, String content) {
        return hotboard.newUser()
                .post("/api/comments", Map.of("articleId", article, "content", content))
                .expect(201)
                .get("id")
                .asText();
    }

    void pointAt(String css) {
        new Actions(browser.driver()).moveToElement(browser.find(css)).perform();
    }

    void open(String path) {
        browser.driver().get(hotboard.api().base() + path);
    }
}
