package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.RankingRule;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.SiteRules;
import dev.hotboard.rules.Window;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The time that an import's events span, and how much of it each ranking can show. */
final class ImportedSpan {
    /** So many leave less than half a point of the largest count. */
    private static final int HALF_LIVES = 42;

    private static final int MAX_SIGNALS = 20;

    private final Set<String> signals = new TreeSet<>();
    private Instant oldest = Instant.MAX;
    private Instant newest = Instant.MIN;

    void see(Event event) {
        Instant at = event.payload() instanceof Payload.Description text && text.createdAt() != null
                ? text.createdAt()
                : event.countsAt();
        EventType type = event.type();
        if (type.isEngagement()
                || type.namesSignal()
                || type == EventType.ARTICLE_CREATED
                || type == EventType.ARTICLE_SET) {
            oldest = at.isBefore(oldest) ? at : oldest;
            newest = at.isAfter(newest) ? at : newest;
        }
        if (event.payload() instanceof Payload.Signal signal && signals.size() < MAX_SIGNALS) {
            signals.add(signal.name());
        }
    }

    /** @param whose the rules', as a sentence names them */
    void describe(PrintWriter out, SiteRules rules, String whose, Instant now) {
        if (newest.isBefore(oldest)) {
            return;
        }
        RankingRules settings = rules.settings();
        Map<String, List<String>> rankings = new LinkedHashMap<>();
        for (Scorer scorer : rules.scorers()) {
            rankings.computeIfAbsent(shareOf(scorer, settings, now), first -> new ArrayList<>())
                    .add(scorer.rule().name());
        }
        out.println("The events are from " + settings.dateOf(oldest) + " to " + settings.dateOf(newest) + ". Under "
                + whose + ":");
        rankings.forEach((share, names) -> out.println("  " + String.join(", ", names) + ": " + share));
        if (rules.scorers().stream()
                .allMatch(scorer -> reachOf(scorer, settings, now).isAfter(oldest))) {
            out.println("  All are kept, and a ranking that is added later shows them, such as `top: {score: likes}`.");
        }
        List<String> undeclared = signals.stream()
                .filter(signal -> !rules.signalNames().contains(signal))
                .toList();
        if (!undeclared.isEmpty()) {
            out.println("  These signals are kept, and count once the rules declare them: "
                    + String.join(", ", undeclared));
        }
    }

    private String shareOf(Scorer scorer, RankingRules settings, Instant now) {
        Instant reach = reachOf(scorer, settings, now);
        boolean fades = scorer.rule().halfLife() != null;
        if (newest.isBefore(reach)) {
            return fades
                    ? "none of them, since they have faded"
                    : "none of them, only what is from " + settings.dateOf(reach) + " on";
        }
        return (oldest.isBefore(reach) ? "those from " + settings.dateOf(reach) + " on" : "all of them")
                + (scorer.rule().articles() instanceof Window.All ? "" : ", on articles that are new in its window")
                + (fades ? ", as far as they have not faded" : "");
    }

    /** The oldest time that counts in any of the ranking's lists. */
    private static Instant reachOf(Scorer scorer, RankingRules settings, Instant now) {
        RankingRule rule = scorer.rule();
        List<Instant> limits = new ArrayList<>(List.of(Instant.MIN));
        for (Window window : List.of(rule.articles(), rule.events())) {
            if (window instanceof Window.Rolling rolling) {
                limits.add(now.minus(rolling.length()));
            }
        }
        LocalDate oldestPeriod = rule.oldestKeptPeriod(now, settings);
        if (oldestPeriod != null) {
            limits.add(oldestPeriod.atStartOfDay(settings.zone()).toInstant());
        }
        Duration halfLife = rule.halfLife();
        if (halfLife != null) {
            limits.add(now.minus(halfLife.multipliedBy(HALF_LIVES)));
        }
        return Collections.max(limits);
    }
}
