package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** A browser and an installation for each class of tests, and a board for each test. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class PageFixture {
    static final String TITLES = ".row .title";
    static final String MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";

    @AutoClose
    Browser browser;

    @AutoClose
    TestNode hotboard;

    String board;
    Site site;

    /** Override it for other settings or roles. */
    TestNode startHotboard(Map<String, String> settings, Path dataDir) {
        return TestNode.start(settings, dataDir, "all");
    }

    /**
     * Any other complaint of the console fails the test. The page asks for these two to learn that an article has no
     * score yet, or lives on another site.
     */
    boolean isExpected(String complaint) {
        return complaint.matches(".*/api/articles/\\d+(/score)? - .* status of 404 .*");
    }

    @BeforeAll
    final void start(@TempDir Path dataDir) throws IOException {
        browser = Browser.start(dataDir.resolve("browser"));
        hotboard = startHotboard(TestNode.installation(TestServers.shared()), dataDir);
    }

    @BeforeEach
    final void takeANewBoard() {
        board = UUID.randomUUID().toString();
        site = new Site(browser, hotboard, board);
    }

    @AfterEach
    final void theConsoleStaysClean() {
        assertThat(site.leave()).allMatch(this::isExpected);
    }
}
