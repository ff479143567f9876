package dev.hotboard.app.audit;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Payload;
import dev.hotboard.events.Text;
import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.UserStatus;
import dev.hotboard.lists.Directory;
import dev.hotboard.lists.Scope;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.projection.DirectoryReader;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.ranking.Description;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.source.Claim;
import dev.hotboard.source.SourceFile;
import dev.hotboard.source.SourceRows;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds the served articles against a site's own tables. Those that do not agree are recounted, and a difference is one
 * that stays the same from look to look, which traffic does not explain.
 */
final class SourceAudit {
    private static final int BATCH = 500;
    private static final int LOOKS = 3;
    /** More than this are not a matter of traffic, and need not all be named. */
    private static final int MOST_SUSPECTS = 50_000;

    private final AuditedInstallation site;
    private final SourceFile file;
    private final String password;
    private final CatchUpWait catchUp;
    private long articles;
    private long unreadable;
    private boolean overflowed;
    /** Their statuses, by their ids. */
    private Map<String, String> excluded = new HashMap<>();

    SourceAudit(AuditedInstallation site, SourceFile file, String password, CatchUpWait catchUp) {
        this.site = site;
        this.file = file;
        this.password = password;
        this.catchUp = catchUp;
    }

    /** Returns the number of the site's articles. */
    long checkArticles(AuditReport report) throws InterruptedException {
        Map<String, List<Difference>> suspects = look(null);
        long all = articles;
        Map<String, List<Difference>> before = Map.of();
        for (int look = 1; look < LOOKS && !suspects.isEmpty(); look++) {
            before = suspects;
            suspects = look(before.keySet());
        }
        for (Map.Entry<String, List<Difference>> suspect : suspects.entrySet()) {
            List<Difference> earlier = before.getOrDefault(suspect.getKey(), List.of());
            List<Difference> lasting =
                    suspect.getValue().stream().filter(earlier::contains).toList();
            lasting.forEach(difference -> report.add("article " + Text.printable(suspect.getKey()) + " ", difference));
            if (lasting.isEmpty()) {
                report.addBusy();
            }
        }
        if (overflowed) {
            report.remark("Only the first " + MOST_SUSPECTS + " articles that disagreed were looked at again.");
        }
        if (unreadable > 0) {
            report.remark(AuditReport.count(unreadable, "row")
                    + " cannot be read, and the source has parked them; see its health.");
        }
        return all;
    }

    /** The articles, of those given or else of all, that differ or could not be judged. */
    private Map<String, List<Difference>> look(@Nullable Set<String> among) throws InterruptedException {
        Generation generation = catchUp.tallies(List.of()).generation();
        Instant now = site.clock().instant();
        Map<String, List<Difference>> suspects = new LinkedHashMap<>();
        try (SourceRecount recount = new SourceRecount(generation.rules(), now)) {
            (among == null ? listed(generation, now) : among).forEach(recount::include);
            excluded = excludedUsers();
            SourceRows.forEach(file, password, claim -> {
                if (!(claim instanceof Claim.Signal signal && excluded.containsKey(signal.user()))) {
                    recount.add(claim, id -> among == null || among.contains(id));
                }
            });
            unreadable = recount.unreadable();
            catchUp.talliesWhenCaughtUp(List.of());
            for (List<SourceRecount.Article> batch = recount.next(BATCH);
                    !batch.isEmpty();
                    batch = recount.next(BATCH)) {
                Snapshot served = catchUp.tallies(
                        batch.stream().map(SourceRecount.Article::id).toList());
                if (served.generation().version() != generation.version()) {
                    throw new StartupException("the rules changed meanwhile; run it again");
                }
                judge(batch, served, suspects);
            }
        }
        return suspects;
    }

    private void judge(List<SourceRecount.Article> batch, Snapshot snapshot, Map<String, List<Difference>> suspects) {
        ListCheck lists = new ListCheck(site, snapshot.generation());
        for (SourceRecount.Article article : batch) {
            Payload.Description row = article.description();
            ServedArticle served = snapshot.of(article.id());
            List<Difference> differences = compare(article, served);
            Optional<List<Difference>> found = row == null || !differences.isEmpty()
                    ? Optional.of(differences)
                    : lists.compare(
                            new ListCheck.Placing(row.boardId(), row.writerId(), requireNonNull(row.createdAt())),
                            served);
            articles += row == null ? 0 : 1;
            if (found.map(all -> !all.isEmpty()).orElse(true)) {
                overflowed |= suspects.size() == MOST_SUSPECTS;
                if (suspects.size() < MOST_SUSPECTS) {
                    suspects.put(article.id(), found.orElse(List.of()));
                }
            }
        }
    }

    private Map<String, String> excludedUsers() {
        Map<String, String> users = new HashMap<>();
        new DirectoryReader(site.redis())
                .entries(Directory.USERS, "", "", Integer.MAX_VALUE)
                .forEach(user -> users.put(user.name(), user.text()));
        return users;
    }

    /** An article whose rows have all gone unnoticed is known only from the lists. */
    private Set<String> listed(Generation generation, Instant now) {
        LocalDate today = generation.rules().settings().dateOf(now);
        List<ListRequest> requests = generation.rules().scorers().stream()
                .map(scorer -> ListRequest.of(scorer.rule(), today, Scope.SITE))
                .toList();
        return site.rankings().lists(generation, requests).orElse(List.of()).stream()
                .flatMap(list -> list.entries(now).stream())
                .map(ListEntry::articleId)
                .collect(Collectors.toSet());
    }

    private List<Difference> compare(SourceRecount.Article article, ServedArticle served) {
        Payload.Description row = article.description();
        ArticleFacts facts = served.facts();
        Description shown = facts.core().created() == null ? null : facts.core().description();
        if (row == null) {
            // One that came only as other events is not the tables' business.
            return shown != null && facts.stated() != null
                    ? List.of(difference("state", "gone", "present"))
                    : List.of();
        }
        if (UserStatus.ERASED.name().equals(excluded.get(row.writerId()))) {
            return List.of();
        }
        if (shown == null) {
            return facts.core().deleted() ? List.of() : List.of(difference("state", "present", "gone"));
        }
        List<Difference> found = new ArrayList<>();
        compare("title", row.title(), shown.title(), found);
        compare("board", row.boardId(), shown.boardId(), found);
        compare("link", row.url(), shown.url(), found);
        compare("writer", row.writerId(), facts.writerId(), found);
        compare("tags", String.join(", ", row.tags()), String.join(", ", new TreeSet<>(facts.tags())), found);
        compare("createdAt", row.createdAt(), Instant.ofEpochMilli(facts.createdAt()), found);
        Instant now = site.clock().instant();
        Map<String, Long> counted = article.counts().sums(file.signals(), now);
        Map<String, Long> tallied = served.counts().sums(file.signals(), now);
        Stream.concat(counted.keySet().stream(), tallied.keySet().stream())
                .distinct()
                .forEach(sum -> compare(sum, counted.getOrDefault(sum, 0L), tallied.getOrDefault(sum, 0L), found));
        return found;
    }

    private static void compare(String what, @Nullable Object stored, @Nullable Object served, List<Difference> found) {
        if (!Objects.equals(stored, served)) {
            found.add(difference(what, show(stored), show(served)));
        }
    }

    private static String show(@Nullable Object value) {
        return value instanceof String text ? Text.quote(text) : Objects.toString(value, "none");
    }

    private static Difference difference(String what, String stored, String served) {
        return new Difference(what + ": tables " + stored + ", served " + served, new Difference.ReadAgain());
    }
}
