package dev.hotboard.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.plumbing.testing.ApiClient;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Headless Chromium from PATH. A remote driver is used because it never runs Selenium Manager, which downloads. */
record Browser(ChromeDriverService service, RemoteWebDriver driver) implements AutoCloseable {
    static Browser start(Path profile) throws IOException {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium", "chromium-browser", "google-chrome"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--disable-dev-shm-usage", "--window-size=1200,900", "--user-data-dir=" + profile);
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .usingAnyFreePort()
                .withTimeout(TestNode.PATIENCE)
                .build();
        service.start();
        try {
            return new Browser(service, new RemoteWebDriver(service.getUrl(), options, false));
        } catch (RuntimeException failure) {
            service.stop();
            throw failure;
        }
    }

    private static File onPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst()
                .orElseGet(() -> {
                    String reason = "The browser tests need " + names[0] + " on PATH";
                    assertThat(System.getenv("CI"))
                            .as(reason + ", and CI must run them")
                            .isNotEqualTo("true");
                    System.err.println(reason + ", so they are skipped.");
                    return abort(reason);
                });
    }

    void eventually(ThrowingRunnable check) {
        await().atMost(TestNode.PATIENCE)
                .pollInSameThread()
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(check);
    }

    WebElement find(String css) {
        return driver.findElement(By.cssSelector(css));
    }

    List<String> texts(String css) {
        return driver.findElements(By.cssSelector(css)).stream()
                .map(WebElement::getText)
                .toList();
    }

    void awaitTexts(String css, String... expected) {
        eventually(() -> assertThat(texts(css)).containsExactly(expected));
    }

    /** Clicks the first link or button in the page's content whose text starts with the label. */
    void press(String label) {
        By control = By.xpath("//main//*[self::a or self::button][starts-with(., '" + label + "')]");
        eventually(() -> driver.findElement(control).click());
    }

    void type(String css, String text) {
        eventually(() -> find(css).sendKeys(text));
    }

    /** Sends a command of the Chrome DevTools Protocol to the present tab, and returns its result. */
    JsonNode devTools(String command, Map<String, Object> parameters) {
        return ApiClient.onPort(service.getUrl().getPort())
                .post(
                        "/session/" + driver.getSessionId() + "/goog/cdp/execute",
                        Map.of("cmd", command, "params", parameters))
                .expect(200)
                .get("value");
    }

    /**
     * What the console has been warned of since the last call, which includes every CSP violation. It leaves out the icon that
     * the browser asks for by itself, some time after it has shown a JSON answer.
     */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("/favicon.ico"))
                .toList();
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            // The service's close() leaves chromedriver running.
            service.stop();
        }
    }
}
