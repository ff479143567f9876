package dev.hotboard.ranker;

import dev.hotboard.ranking.Candidate;
import dev.hotboard.ranking.Leaders;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.RankingRules;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What some changed tallies mean for the lists, grouped so that each list is read and written once. */
final class ListChangeSet {
    private record Standing(String articleId, @Nullable Candidate candidate) {}

    private final Map<ListId, List<Standing>> boards = new HashMap<>();
    private final Map<ListId, List<Standing>> site = new HashMap<>();

    ListChangeSet(Collection<OpenTally> changed, RankingRules rules, Instant now) {
        LocalDate firstKeptDate = rules.firstKeptDate(now);
        for (OpenTally open : changed) {
            String from = open.boardBefore();
            String to = open.tally().facts().visibleBoard();
            if (from == null && to == null) {
                continue;
            }
            String articleId = open.tally().articleId();
            for (ListId list : open.touchedLists(rules, firstKeptDate)) {
                Standing standing = new Standing(articleId, open.tally().candidateIn(list));
                add(site, list, standing);
                if (to != null) {
                    add(boards, list.on(to), standing);
                }
                if (from != null && !Objects.equals(from, to)) {
                    add(boards, list.on(from), new Standing(articleId, null));
                }
            }
        }
    }

    /** Gives each of the boards' lists with its change. */
    void forEachOnBoards(BiConsumer<ListId, Consumer<Leaders>> action) {
        forEach(boards, action);
    }

    /** Gives each of the site's lists with its change. */
    void forEachOnSite(BiConsumer<ListId, Consumer<Leaders>> action) {
        forEach(site, action);
    }

    private static void forEach(Map<ListId, List<Standing>> lists, BiConsumer<ListId, Consumer<Leaders>> action) {
        lists.forEach((list, standings) ->
                action.accept(list, leaders -> standings.forEach(next -> leaders.put(next.articleId, next.candidate))));
    }

    private static void add(Map<ListId, List<Standing>> lists, ListId list, Standing standing) {
        lists.computeIfAbsent(list, absent -> new ArrayList<>()).add(standing);
    }
}
