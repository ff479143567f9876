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
import org.jspecify.annotations.Nullable;

/** One made-up reader's visit at a time, and then the ring's turn. All that it needs after a restart, it reads back from the API. */
public final class Demo {
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final int VISITS_PER_FAVOURITE = 16;
    private static final int VISITS_PER_LOOK_AT_THE_ADVERT = 25;

    private final Random random = new Random();
    private final DemoClient api;
    private final DemoAccounts accounts;
    private final Authors authors;
    private final Reactions reactions;
    private final Ring ring;
    private Favourites favourites = Favourites.NONE;
    private long visits;

    /** @param clock in the zone of the lists' dates */
    Demo(URI address, Path dataDir, Clock clock, @Nullable String ingestToken) {
        this.api = new DemoClient(address);
        this.accounts = new DemoAccounts(api, dataDir, random);
        IngestEvents events = new IngestEvents(ingestToken == null ? null : api.bearing(ingestToken), clock);
        this.authors = new Authors(api, events, clock, random);
        this.reactions = new Reactions(events, new Discussions(random), random);
        this.ring = new Ring(api, accounts, clock, random);
    }

    /** Starts a demo without tags and signals of its own. Closing the job ends it. */
    public static PeriodicJob start(URI address, Path dataDir, ZoneId zone, Monitor monitor) {
        return start(address, dataDir, zone, monitor, null);
    }

    /**
     * Closing the job ends the demo.
     *
     * @param ingestToken for sending the tags and signals that {@link DemoRules} rank by; with null there are none
     */
    public static PeriodicJob start(
            URI address, Path dataDir, ZoneId zone, Monitor monitor, @Nullable String ingestToken) {
        return PeriodicJob.start(
                "demo",
                PAUSE,
                monitor,
                new Demo(address, dataDir, monitor.clock().withZone(zone), ingestToken)::tick);
    }

    /** The title of the article that the ring pushes. */
    public static String ringTitle() {
        return DemoTexts.ADVERT.title();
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
        ring.push();
    }

    private void visit(DemoClient reader) throws IOException, InterruptedException {
        boolean hasWritten = authors.writeIfDue(reader);
        if (visits++ % VISITS_PER_FAVOURITE == 0 || hasWritten || favourites.equals(Favourites.NONE)) {
            favourites = Favourites.next(api, random);
        }
        Optional<String> advert = ring.article();
        if (advert.isPresent() && visits % VISITS_PER_LOOK_AT_THE_ADVERT == 0) {
            reactions.react(reader, advert.get(), DemoTexts.ADVERT.reception());
            return;
        }
        Optional<String> chosen = favourites.choose(random);
        if (chosen.isEmpty()) {
            return;
        }
        reactions.react(reader, chosen.get(), favourites.receptionOf(chosen.get()));
        // Without second thoughts, every reader would soon like every article.
        if (random.nextBoolean()) {
            reader.call("DELETE", "/api/articles/" + favourites.fading(random) + "/likes");
        }
    }
}
