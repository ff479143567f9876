package dev.hotboard.app.audit;

import static java.util.Objects.requireNonNull;

import dev.hotboard.app.audit.Difference.None;
import dev.hotboard.events.Text;
import dev.hotboard.history.ArticleFacts;
import dev.hotboard.lists.Scope;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.ServedList;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.Dimension;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.rules.Minutes;
import dev.hotboard.rules.RankingRule;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.Window;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares articles' places in the lists with their tallies. It reads each list once, so it serves one batch. */
final class ListCheck {
    static final None REFILL = new None("the lists in Redis need a refill");

    private final ServedRankings rankings;
    private final Generation generation;
    private final Clock clock;
    private final Instant now;
    private final Map<ListRequest, ReadList> served = new HashMap<>();

    /** What the database has of an article that decides which lists it belongs to. */
    record Placing(String boardId, @Nullable String writerId, Instant createdAt) {}

    private record ReadList(Scorer scorer, List<ListEntry> entries, Map<String, ListEntry> byArticle) {}

    ListCheck(AuditedInstallation site, Generation generation) {
        this.rankings = site.rankings();
        this.generation = generation;
        this.clock = site.clock();
        this.now = clock.instant();
    }

    /** Nothing if the lists cannot be judged just now: the rules or the minute have changed, or Redis has been wiped. */
    Optional<List<Difference>> compare(Placing row, ServedArticle article) {
        List<ListRequest> lists = listsOf(row, article);
        if (!read(lists.stream().filter(list -> !served.containsKey(list)).toList())) {
            return Optional.empty();
        }
        boolean isListed =
                lists.stream().anyMatch(list -> listOf(list).byArticle().containsKey(article.id()));
        ArticleCard card = isListed ? rankings.cards(List.of(article.id())).get(article.id()) : null;
        return Optional.of(lists.stream()
                .flatMap(list -> fault(list, article, card).stream()
                        .map(fault -> new Difference(name(list) + ": " + fault, REFILL)))
                .toList());
    }

    private boolean read(List<ListRequest> unread) {
        Optional<List<ServedList>> lists = unread.isEmpty()
                ? Optional.of(List.of())
                : rankings.lists(generation, unread).filter(all -> all.stream().allMatch(this::isOfThisMinute));
        for (ServedList list : lists.orElse(List.of())) {
            List<ListEntry> entries = list.entries(now);
            Map<String, ListEntry> byArticle =
                    entries.stream().collect(Collectors.toMap(ListEntry::articleId, entry -> entry));
            served.put(list.request(), new ReadList(list.scorer(), entries, byArticle));
        }
        return lists.isPresent();
    }

    /** The partitions move on to a new minute one by one, and their lists do not fit together meanwhile. */
    private boolean isOfThisMinute(ServedList list) {
        Instant asOf = list.asOf();
        return asOf == null || (Minutes.of(asOf) == Minutes.of(now) && Minutes.of(asOf) == Minutes.of(clock.instant()));
    }

    private ReadList listOf(ListRequest list) {
        return requireNonNull(served.get(list));
    }

    private List<ListRequest> listsOf(Placing row, ServedArticle article) {
        List<ListRequest> lists = new ArrayList<>();
        for (Scorer scorer : generation.rules().scorers()) {
            List<Scope> scopes = scopesOf(scorer.rule(), row, article.facts());
            for (LocalDate date : datesOf(scorer.rule(), row, article)) {
                if (now.toEpochMilli() < scorer.expiryOf(scorer.rule().periodOf(date))) {
                    scopes.forEach(scope -> lists.add(ListRequest.of(scorer.rule(), date, scope)));
                }
            }
        }
        return lists.stream().distinct().toList();
    }

    private Set<LocalDate> datesOf(RankingRule ranking, Placing row, ServedArticle article) {
        RankingRules settings = generation.rules().settings();
        Set<LocalDate> dates = new TreeSet<>(List.of(settings.dateOf(now), settings.dateOf(row.createdAt())));
        Window.Calendar unit = ranking.events() instanceof Window.Calendar own ? own : Window.Calendar.DAY;
        dates.addAll(article.counts().periods(unit));
        return dates;
    }

    /** Also those of a hidden or deleted article, which must be in none of them. */
    private static List<Scope> scopesOf(RankingRule ranking, Placing row, ArticleFacts facts) {
        List<Scope> scopes = new ArrayList<>(List.of(Scope.SITE, Scope.ofBoard(row.boardId())));
        facts.tags().forEach(tag -> scopes.add(new Scope(Dimension.TAG, tag)));
        Stream.ofNullable(row.writerId()).forEach(writer -> scopes.add(new Scope(Dimension.WRITER, writer)));
        scopes.removeIf(scope -> scope.by() != null && !ranking.by().contains(scope.by()));
        return scopes;
    }

    private Optional<String> fault(ListRequest request, ServedArticle article, @Nullable ArticleCard card) {
        ReadList list = listOf(request);
        Scorer scorer = list.scorer();
        ListEntry listed = list.byArticle().get(article.id());
        ListEntry earned = earned(request, scorer, article);
        if (earned == null) {
            return listed == null ? Optional.empty() : Optional.of("listed, though it does not qualify");
        }
        ListedArticle due = scorer.describe(0, earned, ArticleCard.of(article.facts()), now);
        // Readers leave out an entry whose text is gone.
        if (listed == null || card == null) {
            return listed != null || wouldEnter(list, earned, request.scopes().get(0))
                    ? Optional.of("missing, though it has " + show(due))
                    : Optional.empty();
        }
        ListedArticle shown = scorer.describe(0, listed, card, now);
        if (shown.equals(due)) {
            return Optional.empty();
        }
        // The text must hold what differs: a difference that reads the same at the next look is taken to last.
        return Optional.of(
                show(shown).equals(show(due))
                        ? "listed with " + showRest(shown) + ", though it has " + showRest(due)
                        : "listed with " + show(shown) + ", though it has " + show(due));
    }

    private @Nullable ListEntry earned(ListRequest list, Scorer scorer, ServedArticle article) {
        ArticleFacts facts = article.facts();
        if (!Scope.of(facts, generation.rules(), scorer.rule()).containsAll(list.scopes())
                || !scorer.admits(facts.createdAt(), list.period(), Minutes.of(now))) {
            return null;
        }
        ListEntry entry = scorer.entryOf(article.id(), facts, article.counts(), list.period(), Minutes.of(now));
        return entry != null && scorer.qualifies(entry, now.toEpochMilli()) ? entry : null;
    }

    private static boolean wouldEnter(ReadList list, ListEntry entry, Scope scope) {
        RankingRule ranking = list.scorer().rule();
        List<ListEntry> entries = list.entries();
        if (entries.size() == ranking.size() && entry.compareTo(entries.get(entries.size() - 1)) > 0) {
            return false;
        }
        return ranking.order(Stream.concat(entries.stream(), Stream.of(entry)).toList(), scope.by())
                .contains(entry);
    }

    private static String show(ListedArticle line) {
        String counts = line.signals().entrySet().stream()
                .map(signal -> signal.getValue() + " " + signal.getKey())
                .collect(Collectors.joining(", "));
        return "score %s (%s) as %s".formatted(line.score(), counts, Text.quote(line.title()));
    }

    private static String showRest(ListedArticle line) {
        return Text.printable("%d likes, %d comments, %d views, board %s, writer %s, tags %s, link %s and time %s"
                .formatted(
                        line.likes(),
                        line.comments(),
                        line.views(),
                        line.boardId(),
                        line.writerId(),
                        line.tags(),
                        line.url(),
                        line.createdAt()));
    }

    private static String name(ListRequest list) {
        Scope scope = list.scopes().get(0);
        Dimension by = scope.by();
        return (list.ranking() + " " + Objects.toString(list.period(), "")).strip() + " of "
                + (by == null ? "the site" : by.label() + " " + Text.quote(scope.id()));
    }
}
