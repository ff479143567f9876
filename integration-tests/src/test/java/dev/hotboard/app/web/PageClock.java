package dev.hotboard.app.web;

import java.time.Duration;
import java.util.Map;

/** Lets a test skip time in the pages that are loaded until it is closed. Between skips their time passes as usual. */
record PageClock(Browser browser, String scriptId) implements AutoCloseable {
    /** The page sets its clock by the server's {@code Date} header, so that moves too. */
    private static final String SCRIPT = """
            (() => {
              const [wait, cancel, now, header] = [setTimeout, clearTimeout, Date.now, Headers.prototype.get];
              const timers = new Map();
              let skipped = 0;
              Date.now = () => now() + skipped;
              Headers.prototype.get = function (name) {
                const value = header.call(this, name);
                return name === "Date" ? new Date(Date.parse(value) + skipped).toUTCString() : value;
              };
              window.setTimeout = (action, ms = 0) => {
                const run = () => {
                  clearTimeout(id);
                  action();
                };
                const id = wait(run, ms);
                timers.set(id, { run, due: Date.now() + ms });
                return id;
              };
              window.clearTimeout = (id) => {
                timers.delete(id);
                cancel(id);
              };
              window.setInterval = (action, ms) => setTimeout(() => {
                setInterval(action, ms);
                action();
              }, ms);
              window.skipTime = (ms) => {
                skipped += ms;
                timers.forEach(({ run, due }) => due <= Date.now() && run());
              };
            })();
            """;

    static PageClock install(Browser browser) {
        return new PageClock(
                browser,
                browser.devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", SCRIPT))
                        .get("identifier")
                        .asText());
    }

    /** Runs each timer that falls due once, as when a computer wakes. A script can call {@code skipTime(ms)} itself. */
    void skip(Duration time) {
        browser.driver().executeScript("skipTime(arguments[0])", time.toMillis());
    }

    @Override
    public void close() {
        browser.devTools("Page.removeScriptToEvaluateOnNewDocument", Map.of("identifier", scriptId));
    }
}
