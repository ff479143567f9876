package dev.hotboard.app.audit;

import dev.hotboard.app.audit.Difference.None;
import dev.hotboard.events.Text;
import dev.hotboard.projection.ListReader;
import dev.hotboard.ranking.Candidate;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Tally;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Compares articles' places in the lists with their tallies. It reads each list once, so it serves one batch. */
final class ListCheck {
    static final None REFILL = new None("the lists in Redis need a refill");

    /** Two ways to the same {@code trending} score may round differently. */
    private static final double MARGIN = 1e-9;

    private final ListReader reader;
    private final RankingRules rules;
    private final Instant now;
    private final Map<ListId, List<Entry>> served = new HashMap<>();

    ListCheck(ListReader reader, RankingRules rules, Instant now) {
        this.reader = reader;
        this.rules = rules;
        this.now = now;
    }

    List<Difference> compare(Recount.ArticleRow row, Tally tally) {
        List<ListId> lists = listsOf(row, tally);
        List<ListId> unread =
                lists.stream().filter(list -> !served.containsKey(list)).toList();
        if (!unread.isEmpty()) {
            reader.readAll(unread).forEach(list -> served.put(list.id(), list.entries(now)));
        }
        List<Difference> found = new ArrayList<>();
        for (ListId list : lists) {
            fault(list, tally).ifPresent(fault -> found.add(new Difference(name(list) + ": " + fault, REFILL)));
        }
        return found;
    }

    private List<ListId> listsOf(Recount.ArticleRow row, Tally tally) {
        Set<LocalDate> dates = new TreeSet<>(tally.dates());
        dates.add(rules.dateOf(now));
        dates.add(rules.dateOf(row.createdAt()));
        Set<ListId> lists = new LinkedHashSet<>();
        for (LocalDate date : dates) {
            for (Ranking ranking : Ranking.values()) {
                lists.add(new ListId(ranking, date, null));
                lists.add(new ListId(ranking, date, row.boardId()));
            }
        }
        return lists.stream().filter(list -> !rules.isExpired(list, now)).toList();
    }

    private Optional<String> fault(ListId list, Tally tally) {
        List<Entry> entries = served.getOrDefault(list, List.of());
        Optional<Entry> listed = entries.stream()
                .filter(entry -> entry.id().equals(tally.articleId()))
                .findAny();
        Optional<Entry> earned = Stream.ofNullable(tally.candidateIn(list))
                .flatMap(candidate -> Candidate.rank(List.of(candidate), list.ranking(), rules, now).stream())
                .filter(entry -> list.boardId() == null || entry.boardId().equals(list.boardId()))
                .findAny();
        if (listed.isEmpty()) {
            return earned.filter(
                            entry -> entries.size() < rules.topSize() || beats(entry, entries.get(entries.size() - 1)))
                    .map(entry -> "missing, though it has " + show(entry));
        }
        if (earned.isEmpty()) {
            return Optional.of("listed, though it does not qualify");
        }
        return same(earned.get(), listed.get())
                ? Optional.empty()
                : Optional.of("listed with " + show(listed.get()) + ", though it has " + show(earned.get()));
    }

    private static boolean same(Entry one, Entry other) {
        return one.counts().equals(other.counts())
                && one.title().equals(other.title())
                && !outscores(one, other)
                && !outscores(other, one);
    }

    private static boolean beats(Entry one, Entry other) {
        return outscores(one, other)
                || (one.score().equals(other.score()) && one.createdAt().isAfter(other.createdAt()));
    }

    private static boolean outscores(Entry one, Entry other) {
        return one.score().doubleValue() > other.score().doubleValue() * (1 + MARGIN);
    }

    private static String show(Entry entry) {
        return "score %s (%d likes, %d comments, %d views) as %s"
                .formatted(
                        entry.score(),
                        entry.counts().likes(),
                        entry.counts().comments(),
                        entry.counts().views(),
                        Text.quote(entry.title()));
    }

    private static String name(ListId list) {
        String board = list.boardId() == null ? "the site" : "board " + Text.quote(list.boardId());
        return (list.ranking().label() + " " + Objects.toString(list.date(), "")).strip() + " of " + board;
    }
}
