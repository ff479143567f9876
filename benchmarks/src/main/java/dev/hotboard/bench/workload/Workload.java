package dev.hotboard.bench.workload;

import dev.hotboard.bench.count.ExpectedLists;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.ranking.RankingRules;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * Events, and the lists that they must lead to.
 *
 * @param rules YAML or JSON; empty for the built-in rankings alone
 */
public record Workload(List<Event> events, String rules, RankingRules settings, ExpectedLists expected) {
    private static final int LONGEST_RETENTION_DAYS = 36_500;

    public static Workload of(Shape shape) {
        return of(Synthetic.events(shape, Instant.now()), "");
    }

    public static Workload of(List<Event> events, String rules) {
        return of(events, rules, RankingRules.DEFAULT);
    }

    /** Reads gzipped NDJSON of any age, and repeats it in earlier years, with other articles, until it has at least so many events. */
    public static Workload read(Path log, int leastEvents) throws IOException {
        List<Event> events = new ArrayList<>();
        try (BufferedReader lines = new BufferedReader(
                new InputStreamReader(new GZIPInputStream(Files.newInputStream(log)), StandardCharsets.UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                events.add(EventJson.read(line.getBytes(StandardCharsets.UTF_8)));
            }
        } catch (InvalidEventException invalid) {
            throw new IOException("line " + (events.size() + 1) + " of the log: " + invalid.getMessage(), invalid);
        }
        List<Event> repeated = new ArrayList<>();
        for (long copy = (leastEvents - 1L) / Math.max(1, events.size()); copy >= 0; copy--) {
            for (Event event : events) {
                Instant at = event.occurredAt().minus(Duration.ofDays(copy * 371));
                repeated.add(
                        new Event(event.eventId(), event.type(), copy + "-" + event.articleId(), at, event.payload()));
            }
        }
        return of(repeated, "", RankingRules.DEFAULT.withRetentionDays(LONGEST_RETENTION_DAYS));
    }

    private static Workload of(List<Event> events, String rules, RankingRules settings) {
        // Later than any run, since a ranker need not keep what has faded from trending.
        Instant fadedAt = Instant.now().plus(Duration.ofHours(1));
        return new Workload(events, rules, settings, new ExpectedLists(events, rules, settings, fadedAt));
    }

    public Workload under(String otherRules) {
        return of(events, otherRules, settings);
    }

    public Workload with(List<Event> more) {
        return of(Stream.concat(events.stream(), more.stream()).toList(), rules, settings);
    }
}
