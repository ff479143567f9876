package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.testing.BruteForce;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** Random histories with every kind of event and many ties, and the check of lists against them. */
final class Histories {
    static final List<String> BOARDS = List.of("big", "big:small", "게시판");

    private Histories() {}

    /** Events of the three days before {@code end}, on half hours or a millisecond before. */
    static List<Event> random(long seed, int articles, Instant end) {
        Random random = new Random(seed);
        List<Event> history = new ArrayList<>();
        for (int number = 0; number < articles; number++) {
            String article = List.of("a", "\uff5e", "😀").get(number % 3) + number;
            history.add(Events.created(article, board(random), moment(random, end)));
            for (int left = random.nextInt(10); left > 0; left--) {
                history.add(any(random, article, moment(random, end)));
            }
        }
        for (int i = 0; i < history.size(); i++) {
            history.set(i, Events.withId(seed + "-" + i, history.get(i)));
        }
        return history;
    }

    static List<Event> shuffledWithDuplicates(List<Event> history, long seed) {
        Random random = new Random(seed);
        List<Event> delivered = new ArrayList<>(history);
        history.stream().filter(event -> random.nextInt(4) == 0).forEach(delivered::add);
        Collections.shuffle(delivered, random);
        return delivered;
    }

    /** Checks every list that the history could fill under any rules, so also those that must be empty. */
    static void assertLists(
            Function<ListId, List<Entry>> served, List<Event> history, RankingRules rules, Instant now) {
        BruteForce expected = new BruteForce(history, rules);
        Set<ListId> lists = new LinkedHashSet<>();
        for (ListId list : new BruteForce(history, rules.withUnrankedBoards(Set.of())).lists()) {
            lists.add(list);
            BOARDS.forEach(board -> lists.add(list.on(board)));
        }
        assertThat(lists).isNotEmpty();
        for (ListId list : lists) {
            assertThat(served.apply(list).stream().map(Histories::rounded))
                    .as("%s", list)
                    .containsExactlyElementsOf(expected.entries(list, now).stream()
                            .map(Histories::rounded)
                            .toList());
        }
    }

    private static Entry rounded(Entry e) {
        Number score = e.score() instanceof Double faded ? (Number) faded.floatValue() : e.score();
        return new Entry(e.rank(), e.id(), e.title(), e.boardId(), e.url(), e.createdAt(), score, e.counts());
    }

    private static Event any(Random random, String article, Instant at) {
        int kind = random.nextInt(40);
        return switch (kind) {
            case 0 -> Events.created(article, board(random), at);
            case 1, 2 -> Events.edited(article, "Edit " + random.nextInt(), board(random), at);
            case 3 -> Events.of(EventType.ARTICLE_DELETED, article, at);
            case 4, 5 -> Events.of(EventType.ARTICLE_HIDDEN, article, at);
            case 6, 7 -> Events.of(EventType.ARTICLE_UNHIDDEN, article, at);
            case 8, 9 -> Events.of(EventType.ARTICLE_UNLIKED, article, at);
            case 10, 11 -> Events.countingAt(moment(random, at), EventType.ARTICLE_UNLIKED, article, at);
            case 12 -> Events.of(EventType.COMMENT_DELETED, article, at);
            case 13 -> Events.countingAt(moment(random, at), EventType.COMMENT_DELETED, article, at);
            case 14, 15, 16, 17, 18 -> Events.of(EventType.COMMENT_CREATED, article, at);
            default -> kind % 2 == 0 ? Events.liked(article, at) : Events.viewed(article, 1 + random.nextInt(6), at);
        };
    }

    private static String board(Random random) {
        return BOARDS.get(Math.max(0, random.nextInt(6) - 3));
    }

    private static Instant moment(Random random, Instant end) {
        return end.minus(Duration.ofMinutes(30L * random.nextInt(3 * 48))).minusMillis(random.nextInt(2));
    }
}
