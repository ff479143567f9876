package dev.hotboard.query.article;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.schema.Article;
import dev.hotboard.schema.ArticleCounts;
import dev.hotboard.schema.ArticleText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PageLoaderTest {
    private static final List<ListingPosition> POSITIONS = LongStream.rangeClosed(1, 101)
            .mapToObj(id -> new ListingPosition(0, id))
            .toList();

    private final List<String> asked = new ArrayList<>();

    @Test
    void anOrdinaryPageIsOnePart() {
        PageLoader page = new PageLoader(POSITIONS, 100, ids -> articles(ids, 2_000));

        assertThat(page.nextPart()).hasSize(100);
        assertThat(page.hasMore()).isFalse();
    }

    @Test
    void aPageOfLongArticlesLoadsNothingAheadOfThePartThatIsAskedFor() {
        PageLoader page = new PageLoader(POSITIONS, 100, ids -> articles(ids, 100_000));

        for (int written = 0; written < 100; written += 10) {
            assertThat(asked).hasSize(written);
            assertThat(page.nextPart().get(0).text().id()).isEqualTo(Integer.toString(written + 1));
        }
        assertThat(page.hasMore()).isFalse();
    }

    @Test
    void articlesThatAreGoneNeitherEndThePageNorSpoilItsJson() throws IOException {
        PageWriter page = new PageWriter(ArticlePage.withCursor(
                POSITIONS, 100, ids -> ids.contains("11") || ids.contains("51") ? articles(ids, 100_000) : List.of()));
        ByteArrayOutputStream json = new ByteArrayOutputStream();

        assertThat(List.of(page.writeNext(json), page.writeNext(json), page.writeNext(json)))
                .containsExactly(true, true, false);
        JsonNode answer = Json.MAPPER.readTree(json.toByteArray());
        assertThat(answer.get("articles")).hasSize(20);
        assertThat(answer.get("nextCursor").asText())
                .isEqualTo(POSITIONS.get(99).toCursor());
    }

    private List<Article> articles(List<String> ids, int length) {
        asked.addAll(ids);
        String content = "x".repeat(length);
        return ids.stream()
                .map(id -> new Article(
                        new ArticleText(id, "t", content, "b", null, Instant.EPOCH, Instant.EPOCH), ArticleCounts.NONE))
                .toList();
    }
}
