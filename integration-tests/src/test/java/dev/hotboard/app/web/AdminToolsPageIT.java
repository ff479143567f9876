package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.app.testing.Receiver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The rules editor and the webhooks, as an admin uses them. */
class AdminToolsPageIT extends PageFixture {
    private static final String VERDICT = ".verdict";
    private static final String RULES = "[name=rules]";

    @Override
    boolean isExpected(String complaint) {
        return complaint.contains("status of 400");
    }

    @Test
    void everyExampleCanBeLoadedAndIsValid() throws IOException {
        openEditor();
        List<Path> examples;
        try (Stream<Path> files = Files.list(Path.of("../examples/rules"))) {
            examples = files.toList();
        }
        assertThat(browser.texts("[name=example] option")).hasSize(examples.size() + 1);

        for (Path example : examples) {
            choose("example", example.getFileName().toString().replace(".yaml", ""));
            browser.press("Load");
            site.awaitValue(RULES, Files.readString(example));
            browser.awaitTexts(VERDICT, "No mistakes.");
        }
    }

    @Test
    void aMistakeIsMarkedOnItsLineCannotBeAppliedAndOutlivesAReload() {
        openEditor();
        String rules = "rankings:\n  mine:\n    score: <b>lkes\n    size: 5";
        write(rules);

        browser.awaitTexts(".source .wrong", "3");
        browser.eventually(
                () -> assertThat(browser.find(VERDICT).getText()).startsWith("Line 3. In ranking \"mine\": score"));
        browser.press("Apply");
        browser.eventually(() -> assertThat(
                        browser.driver()
                                .executeScript(
                                        "const box = document.activeElement; return box.value?.slice(box.selectionStart, box.selectionEnd)"))
                .isEqualTo("    score: <b>lkes"));
        assertThat(hotboard.api().get("/api/rankings/mine").status()).isEqualTo(404);
        browser.driver().navigate().refresh();
        site.awaitValue(RULES, rules);
    }

    @Test
    void aPreviewShowsWhoRisesAndFallsAndApplyingServesTheRules() {
        site.ingest(board + "a", "Most viewed", "https://example.com/a", 30);
        site.ingest(board + "b", "Second", "https://example.com/b", 20);
        site.ingest(board + "c", "Third", "https://example.com/c", 10);
        openEditor();
        String rules = "# Ours.\nrankings:\n  unseen: {title: Least viewed, score: 100 - views, size: 2}";
        write(rules);
        site.awaitValue("[name=ranking]", "unseen");
        choose("against", "daily");
        browser.type("[name=boardId]", board);

        browser.press("Preview");
        browser.awaitTexts("[aria-label=Edited] li", "Third\n90\nup 2", "Second\n80");
        browser.awaitTexts("[aria-label='In force'] li", "Most viewed\n30\nleaves", "Second\n20", "Third\n10");
        browser.driver().executeScript("document.querySelector('[name=at]').value = '2020-01-01T12:00'");
        browser.press("Preview");
        browser.awaitTexts(".comparison .hint", "No article is listed.", "No article is listed.");
        assertThat(hotboard.api().get("/api/rankings/unseen").status()).isEqualTo(404);
        browser.type(RULES, " ");
        browser.awaitTexts(".notice", "The rules have been edited since this preview.");
        browser.type(RULES, Keys.BACK_SPACE.toString());
        browser.awaitTexts(".notice", "");

        long version = hotboard.admin()
                .put("/api/admin/rules", "rankings: {others: {score: likes}}")
                .expect(202)
                .get("version")
                .asLong();
        browser.press("Apply");
        browser.eventually(() -> browser.driver().switchTo().alert().accept());
        browser.awaitTexts(".recount", "Version " + (version + 1) + " is served.");
        hotboard.api().get("/api/rankings/unseen").expect(200);
        browser.driver().navigate().refresh();
        site.awaitValue(RULES, rules);
    }

    @Test
    void aWebhookIsAddedShowsItsSecretOnceAndItsLastDeliveryAndIsEnded() throws IOException {
        try (Receiver receiver = new Receiver()) {
            site.enterAdmin();
            browser.press("Manage webhooks");
            browser.type("[name=url]", receiver.url());
            browser.type("[name=boardId]", board);
            browser.type("[name=top]", "11" + Keys.ENTER);
            browser.eventually(() -> assertThat(browser.find("form .problem").getText())
                    .startsWith("The number of places must be at most 10"));
            browser.type("[name=top]", Keys.BACK_SPACE.toString() + Keys.ENTER);
            browser.eventually(
                    () -> assertThat(browser.find(".notice code").getText()).startsWith("whsec_"));

            site.ingest(board, "News", "https://example.com/news", 3);
            receiver.awaitArticles(board);
            browser.driver().navigate().refresh();
            browser.awaitTexts(".delivery span", "Delivered");
            assertThat(browser.find("main").getText()).contains(receiver.url()).doesNotContain("whsec_");

            browser.press("End");
            browser.eventually(() -> browser.driver().switchTo().alert().accept());
            browser.awaitTexts(".state p", "There is no webhook yet.");
        }
    }

    private void openEditor() {
        site.enterAdmin();
        browser.press("Edit the rules");
        browser.awaitTexts(VERDICT, "No mistakes.");
    }

    private void write(String rules) {
        browser.type(RULES, Keys.chord(Keys.CONTROL, "a") + rules);
    }

    private void choose(String name, String value) {
        browser.eventually(() ->
                browser.find("[name=" + name + "] [value='" + value + "']").click());
    }
}
