package dev.hotboard.app.chaos;

import static dev.hotboard.app.settings.SettingsCatalog.ADMIN_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.INGEST_TOKEN;
import static dev.hotboard.app.settings.SettingsCatalog.PARTITIONS;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.events.Event;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.testing.ApiClient;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;

/** An installation under recorded load, from the first write to the comparison of what it serves with the record. */
final class Trial implements AutoCloseable {
    /** Without a promise of speed, a view may wait this long for its save. */
    static final Duration SLOW_SAVE = Duration.ofSeconds(10);

    private static final Duration SETTLING = Duration.ofSeconds(30);

    final Ledger ledger = new Ledger();
    final Visitors visitors;
    final Probe probe;
    final Load load;
    final OwnRules rules;

    private final ApiClient api;
    private final Settings settings;
    private final OtherSite otherSite;
    private final Moderator moderator;

    Trial(ApiClient api, Settings settings, long seed) {
        this(api, settings, seed, UnaryOperator.identity());
    }

    /** @param asRepeat what the other site sends when it repeats an event; the record keeps the original alone */
    Trial(ApiClient api, Settings settings, long seed, UnaryOperator<Event> asRepeat) {
        this.api = api;
        this.settings = settings;
        visitors = new Visitors(api, settings, ledger);
        probe = new Probe(visitors, settings.get(PARTITIONS));
        otherSite = new OtherSite(visitors, api.bearing(settings.get(INGEST_TOKEN)), ledger, asRepeat);
        rules = new OwnRules(visitors, api.bearing(settings.get(ADMIN_TOKEN)));
        rules.change();
        moderator = new Moderator(visitors, api.bearing(settings.get(ADMIN_TOKEN)));
        load = new Load(seed, ledger);
        load.repeat(4, Duration.ofMillis(80), new Crowd(visitors)::act);
        load.repeat(1, Duration.ofMillis(500), otherSite::act);
        load.repeat(1, Duration.ofMillis(700), moderator::act);
    }

    int repeatedEvents() {
        return otherSite.repeatedEvents();
    }

    Findings finish(Duration viewsUnsavedFor) {
        return finish(viewsUnsavedFor, SETTLING);
    }

    /** Ends the load, lets what is under way arrive, and compares until all agrees or the settling time is up. */
    Findings finish(Duration viewsUnsavedFor, Duration settling) {
        load.close();
        await().atMost(TestNode.PATIENCE).until(otherSite::flush);
        await().atMost(TestNode.PATIENCE).until(moderator::flush);
        await().atMost(TestNode.PATIENCE).until(moderator::settleDoubts);
        try (Database mysql = Database.forLongQueries(Connections.mysql(settings))) {
            // A late duplicate must not come after the comparison, so a last write goes behind everything else.
            await().atMost(TestNode.PATIENCE)
                    .until(() -> mysql.run(sql -> sql.select("SELECT 1 FROM outbox LIMIT 1")
                            .mapTo(int.class)
                            .findOne()
                            .isEmpty()));
            probe.awaitFreshList("last");
            rules.awaitServed();

            Instant deadline = Instant.now().plus(settling);
            Findings findings;
            do {
                findings = compare(mysql, viewsUnsavedFor);
            } while (!findings.differences().isEmpty() && Instant.now().isBefore(deadline));
            return findings;
        }
    }

    private Findings compare(Database mysql, Duration viewsUnsavedFor) {
        Findings findings = new Findings();
        ledger.acknowledged()
                .forEach(done -> findings.note("acknowledged " + done.write().type(), 1));
        findings.note("events ingested", ledger.ingested().size());
        findings.note("events ingested again", otherSite.repeatedEvents());
        findings.note("exclusions and restorations", moderator.switches());
        findings.note("editions of the rules", rules.edition());
        findings.note("unanswered writes", ledger.unanswered().size());
        List<Event> history = moderator.counted(
                mysql.run(sql -> new History(ledger, new Fates(sql), viewsUnsavedFor, findings).events()));
        new TotalsCheck(api, findings).check(history);
        new ListsCheck(api, RankingSettings.rules(settings), findings).check(history);
        new OwnListsCheck(api, rules, findings).check(history);
        return findings;
    }

    @Override
    public void close() {
        load.close();
    }
}
