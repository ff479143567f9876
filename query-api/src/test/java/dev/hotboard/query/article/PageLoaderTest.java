package dev.hotboard.query.article;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PageLoaderTest {
    private static final List<Position> POSITIONS =
            LongStream.rangeClosed(1, 101).mapToObj(id -> new Position(0, id)).toList();

    private final List<String> asked = new ArrayList<>();

    @Test
    void anOrdinaryPageIsLoadedBeforeAnyOfItIsWritten() {
        PageLoader page = new PageLoader(POSITIONS, 100, ids -> articles(ids, 2_000));

        assertThat(asked).hasSize(100);
        assertThat(page).toIterable().hasSize(100);
    }

    @Test
    void aPageOfLongArticlesHoldsOnlyAFewAtATime() {
        PageLoader page = new PageLoader(POSITIONS, 100, ids -> articles(ids, 100_000));

        for (int written = 0; written < 100; written++) {
            assertThat(page.next().text().id()).isEqualTo(Integer.toString(written + 1));
            assertThat(asked.size() - written).isLessThanOrEqualTo(10);
        }
        assertThat(page).isExhausted();
    }

    @Test
    void articlesThatAreGoneDoNotEndThePage() {
        PageLoader page = new PageLoader(
                POSITIONS, 100, ids -> ids.contains("1") || ids.contains("100") ? articles(ids, 100_000) : List.of());

        assertThat(page).toIterable().hasSize(20);
    }

    private List<Article> articles(List<String> ids, int length) {
        asked.addAll(ids);
        String content = "x".repeat(length);
        return ids.stream()
                .map(id -> new Article(
                        new ArticleText(id, "t", content, "b", null, Instant.EPOCH, Instant.EPOCH), Counts.NONE))
                .toList();
    }
}
