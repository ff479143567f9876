package dev.hotboard.app.audit;

import dev.hotboard.events.Text;
import dev.hotboard.lists.Scope;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.RedisKeys;
import dev.hotboard.projection.ServedList;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.Window;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import redis.clients.jedis.resps.Tuple;

/** Compares the sorted sets that other programs read with the site's daily lists. */
record PublicListCheck(AuditedInstallation site, Generation generation) {
    private static final int MOST_DAYS = 31;

    private static final int LOOKS = 3;

    /** The differences that do not pass as the pipeline catches up. */
    static List<Difference> lasting(AuditedInstallation site, CatchUpWait catchUp) throws InterruptedException {
        List<Difference> lasting = new ArrayList<>(look(site, catchUp.tallies(List.of())));
        for (int look = 1; look < LOOKS && !lasting.isEmpty(); look++) {
            lasting.retainAll(look(site, catchUp.talliesWhenCaughtUp(List.of())));
        }
        return lasting;
    }

    private static List<Difference> look(AuditedInstallation site, Snapshot served) {
        return new PublicListCheck(site, served.generation())
                .compare(site.clock().instant());
    }

    private List<Difference> compare(Instant now) {
        Scorer daily = generation.rules().scorer("daily").orElseThrow();
        if (daily.rule().calendar() != Window.Calendar.DAY) {
            return List.of();
        }
        LocalDate tomorrow = generation.rules().settings().dateOf(now).plusDays(1);
        return tomorrow.minusDays(MOST_DAYS)
                .datesUntil(tomorrow)
                .filter(date -> now.toEpochMilli() < daily.expiryOf(date))
                .flatMap(date -> compare(daily, date, now).stream())
                .toList();
    }

    private Optional<Difference> compare(Scorer daily, LocalDate date, Instant now) {
        String key = RedisKeys.publicDaily(date);
        ListRequest request = ListRequest.of(daily.rule(), date, Scope.SITE);
        Optional<ServedList> before = read(request);
        Map<String, Double> published = site
                .redis()
                .zrangeWithScores(key, 0, daily.rule().size())
                .stream()
                .collect(Collectors.toMap(Tuple::getElement, Tuple::getScore));
        Map<String, Double> listed = before.stream()
                .flatMap(list -> list.entries(now).stream())
                .collect(Collectors.toMap(
                        ListEntry::articleId,
                        entry -> daily.scoreOf(entry, now.toEpochMilli()).doubleValue()));
        if (before.isEmpty()
                || published.equals(listed)
                || !read(request).map(ServedList::version).equals(before.map(ServedList::version))) {
            return Optional.empty();
        }
        String detail = key + " holds " + new TreeMap<>(published) + ", but the list is " + new TreeMap<>(listed);
        return Optional.of(new Difference(Text.printable(detail), ListCheck.REFILL));
    }

    private Optional<ServedList> read(ListRequest request) {
        return site.rankings().lists(generation, List.of(request)).map(lists -> lists.get(0));
    }
}
