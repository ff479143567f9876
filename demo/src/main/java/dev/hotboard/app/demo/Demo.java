package dev.hotboard.app.demo;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Optional;
import java.util.Random;

/** One made-up reader's visit at a time. All that it needs after a restart, it reads back from the API. */
public final class Demo {
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final int VISITS_PER_FAVOURITE = 16;

    private final Random random = new Random();
    private final DemoClient api;
    private final DemoAccounts accounts;
    private final Authors authors;
    private final Discussions discussions = new Discussions(random);
    private Favourites favourites = Favourites.NONE;
    private long visits;

    /** @param clock in the zone of the lists' dates */
    Demo(URI address, Path dataDir, Clock clock) {
        this.api = new DemoClient(address);
        this.accounts = new DemoAccounts(api, dataDir, random);
        this.authors = new Authors(api, clock, random);
    }

    /** Closing the job ends the demo. */
    public static PeriodicJob start(URI address, Path dataDir, ZoneId zone, Monitor monitor) {
        return PeriodicJob.start(
                "demo",
                PAUSE,
                monitor,
                new Demo(address, dataDir, monitor.clock().withZone(zone))::tick);
    }

    void tick() throws IOException, InterruptedException {
        DemoClient reader = accounts.next();
        try {
            visit(reader);
        } catch (DemoClient.Refusal refusal) {
            switch (refusal.status()) {
                case 401 -> accounts.logOut(reader);
                // A real visitor has deleted an article of theirs.
                case 404 -> favourites = Favourites.NONE;
                default -> throw refusal;
            }
        }
    }

    private void visit(DemoClient reader) throws IOException, InterruptedException {
        boolean hasWritten = authors.writeIfDue(reader);
        if (visits++ % VISITS_PER_FAVOURITE == 0 || hasWritten || favourites.equals(Favourites.NONE)) {
            favourites = Favourites.next(api, random);
        }
        Optional<String> chosen = favourites.choose(random);
        if (chosen.isEmpty()) {
            return;
        }
        String article = "/api/articles/" + chosen.get();
        reader.call("POST", article + "/views");
        if (random.nextInt(10) < 7) {
            reader.call("PUT", article + "/likes");
        }
        if (random.nextInt(10) < 3) {
            discussions.join(reader, chosen.get());
        }
        // Without second thoughts, every reader would soon like every article.
        if (random.nextBoolean()) {
            reader.call("DELETE", "/api/articles/" + favourites.fading(random) + "/likes");
        }
    }
}
