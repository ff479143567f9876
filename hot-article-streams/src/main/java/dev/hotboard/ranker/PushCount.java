package dev.hotboard.ranker;

import dev.hotboard.history.Inquiry;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.Pushes;
import dev.hotboard.history.Step;
import dev.hotboard.history.UserStatus;
import dev.hotboard.ranking.Weights;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Answers an {@link Inquiry} from a partition's history, and changes nothing. */
final class PushCount {
    /** Events wait meanwhile, and so do the thread's other partitions. */
    private static final Duration LONGEST = Duration.ofMillis(250);
    /** With more users than this on an article, the smaller half is let go, which can only miss one who gave little at a time. */
    private static final int MOST_USERS = 100_000;

    private final PartitionStores stores;
    private final ArticleUpdate articles;
    private final Weights weights;
    private final List<Pushes.Push> pushes = new ArrayList<>();

    PushCount(PartitionStores stores, ArticleUpdate articles, Weights weights) {
        this.stores = stores;
        this.articles = articles;
        this.weights = weights;
    }

    Pushes answer(Inquiry inquiry) {
        if (!inquiry.isAboutUser()) {
            articles.read(List.of(inquiry.subject()), article -> count(article, largestGivers(article)));
            return Pushes.of(pushes.stream(), true);
        }
        PackedId user = PackedId.of(inquiry.subject());
        Set<String> seen = new HashSet<>();
        long start = System.nanoTime();
        BooleanSupplier hasTime = () -> System.nanoTime() - start < LONGEST.toNanos();
        byte[] from = StoreRow.NO_BYTES;
        while (from != null && hasTime.getAsBoolean()) {
            UserIndex.Page page = stores.userIndex().articlesOf(user, from);
            articles.read(page.articleIds().stream().filter(seen::add).toList(), article -> {
                if (hasTime.getAsBoolean()) {
                    count(article, Set.of(user));
                }
            });
            from = page.next();
        }
        return Pushes.of(pushes.stream(), hasTime.getAsBoolean());
    }

    private Set<PackedId> largestGivers(OpenArticle article) {
        Map<PackedId, Long> points = new HashMap<>();
        article.history().forEach(step -> {
            if (step.userId() != null) {
                points.merge(step.userId(), pointsOf(step), Long::sum);
                if (points.size() > MOST_USERS) {
                    points.keySet().retainAll(largest(points, MOST_USERS / 2));
                }
            }
        });
        return largest(points, Pushes.MOST);
    }

    private static Set<PackedId> largest(Map<PackedId, Long> points, int limit) {
        return points.entrySet().stream()
                .sorted(Comparator.comparingLong((Map.Entry<PackedId, Long> user) -> -Math.abs(user.getValue()))
                        .thenComparing(Map.Entry::getKey))
                .limit(limit)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private void count(OpenArticle article, Set<PackedId> users) {
        Map<PackedId, SortedMap<String, Long>> given = new HashMap<>();
        long[] all = {0};
        OpeningBalance opening = article.opening();
        if (opening != null) {
            all[0] = weights.points(opening.sums().totals());
        }
        article.history().forEach(step -> {
            all[0] += pointsOf(step);
            if (step.userId() != null && users.contains(step.userId())) {
                given.computeIfAbsent(step.userId(), first -> new TreeMap<>())
                        .merge(step.signal(), step.count(), Long::sum);
            }
        });
        given.forEach((user, signals) -> {
            signals.values().removeIf(count -> count == 0);
            long points = signals.entrySet().stream()
                    .mapToLong(signal -> weightOf(signal.getKey()) * signal.getValue())
                    .sum();
            boolean excluded = stores.users().recordOf(user).status() != UserStatus.COUNTED;
            if (!signals.isEmpty()) {
                pushes.add(new Pushes.Push(user.toString(), article.id(), signals, points, all[0], excluded));
            }
        });
    }

    private long pointsOf(Step step) {
        return step.signal() == null ? 0 : weightOf(step.signal()) * step.count();
    }

    private long weightOf(String signal) {
        return switch (signal) {
            case Step.LIKES -> weights.like();
            case Step.COMMENTS -> weights.comment();
            case Step.VIEWS -> weights.view();
            default -> 1;
        };
    }
}
