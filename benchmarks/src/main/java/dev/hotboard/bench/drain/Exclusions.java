package dev.hotboard.bench.drain;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.worker.Contender;
import dev.hotboard.bench.workload.Shape;
import dev.hotboard.bench.workload.Workload;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A thousand users are excluded at once under a site's own rules, and then restored. */
public record Exclusions(Bench bench) {
    private static final int USERS = 1_000;

    public void measure() throws Exception {
        Workload all =
                Workload.of(Shape.standard(bench.plan().events()).withSignals()).under(bench.rules());
        Set<String> ring = all.events().stream()
                .filter(event -> event.type() == EventType.ARTICLE_LIKED)
                .flatMap(event -> Stream.ofNullable(userOf(event)))
                .distinct()
                .limit(USERS)
                .collect(Collectors.toCollection(HashSet::new));
        Workload rest = Workload.of(
                all.events().stream()
                        .filter(event -> !ring.contains(userOf(event)))
                        .toList(),
                all.rules());
        Worker ranker = bench.rig().worker(Contender.RANKER);
        try (Site site = Drainer.newSite(bench.rig(), all)) {
            RankerRun run = new RankerRun(site, ranker);
            ranker.running(site, () -> {
                run.count(all.events(), all);
                for (int round = 0; round < bench.plan().rounds(); round++) {
                    bench.report()
                            .add("exclusions.exclude", "s", run.count(about(ring, EventType.USER_EXCLUDED), rest));
                    bench.report().add("exclusions.restore", "s", run.count(about(ring, EventType.USER_RESTORED), all));
                }
                return site;
            });
        }
        bench.report().median(Ratio.EXCLUSIONS_SECONDS, "exclusions.exclude");
    }

    private static List<Event> about(Set<String> users, EventType type) {
        Instant now = Instant.now();
        return users.stream()
                .map(user -> new Event(UUID.randomUUID().toString(), type, user, now, Payload.NONE))
                .toList();
    }

    /** Who gave the signal, or wrote the article. */
    private static @Nullable String userOf(Event event) {
        Payload payload = event.payload() instanceof Payload.Signal signal ? signal.amount() : event.payload();
        if (payload instanceof Payload.Description text) {
            return text.writerId();
        }
        return payload instanceof Payload.Engagement amount ? amount.userId() : null;
    }
}
