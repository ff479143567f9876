package dev.hotboard.rules;

import static java.util.Objects.requireNonNull;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.Step;
import dev.hotboard.history.UserRecord;
import dev.hotboard.history.UserStatus;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The list that one ranking gives at one moment, from articles that come one after the other. It lists those that were
 * created by then, with the signals that count by then, and holds only those that can still be listed.
 */
public final class TrialList {
    private static final int SPARE_CANDIDATES = 2_000;

    private final SiteRules rules;
    private final Scorer scorer;
    private final Instant now;
    private final Trial.Filter filter;
    private final CountingTime time;
    private final @Nullable LocalDate period;
    private final Map<ListEntry, ArticleCard> candidates = new HashMap<>();
    private final Set<PackedId> excluded = new HashSet<>();

    TrialList(SiteRules rules, Scorer scorer, Instant now, Trial.Filter filter) {
        this.rules = rules;
        this.scorer = scorer;
        this.now = now;
        this.filter = filter;
        this.time = new CountingTime(rules, now, Minutes.of(now));
        this.period = scorer.periodAt(now.toEpochMilli());
    }

    /** Holds for the articles that begin afterwards. */
    public void user(String userId, UserRecord user) {
        if (user.status() == UserStatus.COUNTED) {
            excluded.remove(PackedId.of(userId));
        } else {
            excluded.add(PackedId.of(userId));
        }
    }

    /**
     * Starts to count an article, unless its facts keep it out of the list.
     *
     * @param opening null unless the first release had counted it
     */
    public Optional<Count> begin(String articleId, ArticleFacts facts, @Nullable OpeningBalance opening) {
        String board = facts.core().visibleBoard();
        String writer = facts.writerId();
        if (board == null
                || (writer != null && excluded.contains(PackedId.of(writer)))
                || !rules.ranksBoard(board)
                || !filter.admits(facts)
                || facts.createdAt() > now.toEpochMilli()
                || !scorer.admits(facts.createdAt(), period, time.asOf)) {
            return Optional.empty();
        }
        Count count = new Count(articleId, facts.byWriterWhoIs(UserStatus.COUNTED));
        if (opening != null) {
            count.open(opening);
        }
        return Optional.of(count);
    }

    public Trial.Result result() {
        RankingRule rule = scorer.rule();
        List<ListedArticle> listed = new ArrayList<>();
        for (ListEntry entry : order()) {
            listed.add(scorer.describe(listed.size() + 1, entry, requireNonNull(candidates.get(entry)), now));
        }
        return new Trial.Result(
                rule.name(),
                rule.isDated() ? rules.settings().dateOf(now) : null,
                filter.boardId(),
                rule.dependsOnMinute() ? Minutes.toInstant(time.asOf) : null,
                listed);
    }

    private List<ListEntry> order() {
        RankingRule.Variety variety = scorer.rule().variety();
        Dimension own = variety != null && filter.namesOne(variety.per()) ? variety.per() : null;
        return scorer.rule().order(candidates.keySet(), own);
    }

    /** Further candidates can only push others out, also with variety, so what is not listed now never will be. */
    private void offer(ListEntry entry, ArticleCard card) {
        candidates.put(entry, card);
        if (candidates.size() > scorer.rule().size() + SPARE_CANDIDATES) {
            candidates.keySet().retainAll(new HashSet<>(order()));
        }
    }

    /** One article's steps, in any order. Only a setting may come twice. */
    public final class Count {
        private final String articleId;
        private final ArticleFacts facts;
        private final StepCounter counter = time.counter(null);
        private final Map<List<String>, Step> settings = new HashMap<>();
        private final Map<List<Object>, List<Step>> byUser = new HashMap<>();
        private long personalSteps;

        private Count(String articleId, ArticleFacts facts) {
            this.articleId = articleId;
            this.facts = facts;
        }

        public void add(Step step) {
            if (step.key() != null) {
                settings.merge(
                        List.of(requireNonNull(step.signal()), step.key()),
                        step,
                        (one, other) -> one.replaces(other) ? one : other);
            } else if (step.signal() != null) {
                count(step);
            }
        }

        /** How many steps wait in memory for the others of their key or user. */
        public long heldSteps() {
            return settings.size() + personalSteps;
        }

        public void finish() {
            settings.values().forEach(this::count);
            for (List<Step> steps : byUser.values()) {
                Step first = steps.get(0);
                boolean isWriter = String.valueOf(first.userId()).equals(facts.writerId());
                counter.addUser(requireNonNull(first.signal()), steps, isWriter, 1);
            }
            ListEntry entry = scorer.entryOf(articleId, facts, counter.counts(), period, time.asOf);
            if (entry != null && scorer.qualifies(entry, now.toEpochMilli())) {
                offer(entry, ArticleCard.of(facts));
            }
        }

        /** Its heat cannot be split, so a moment before its last day takes the days' sums instead. */
        private void open(OpeningBalance opening) {
            if (opening.steps().stream().allMatch(this::countsByNow)) {
                counter.open(opening);
            } else {
                opening.steps().forEach(this::count);
            }
        }

        private void count(Step step) {
            if (countsByNow(step) && !excluded.contains(step.userId())) {
                counter.add(step);
                if (step.userId() != null && rules.personalSources().contains(step.signal())) {
                    byUser.computeIfAbsent(List.of(step.signal(), step.userId()), first -> new ArrayList<>(1))
                            .add(step);
                    personalSteps++;
                }
            }
        }

        private boolean countsByNow(Step step) {
            return step.countsAt() <= now.toEpochMilli();
        }
    }
}
