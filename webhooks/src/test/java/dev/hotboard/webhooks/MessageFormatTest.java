package dev.hotboard.webhooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.plumbing.http.Json;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.rules.RankingRule;
import dev.hotboard.rules.SiteRules;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MessageFormatTest {
    @Test
    void theLongestTitleAndLinkStillFitIntoDiscordsMessageOnOneLine() throws IOException {
        String title = "a\n# " + "*".repeat(245) + "🔥".repeat(700);
        RankingRule daily = SiteRules.parse(new byte[0], RankingRules.DEFAULT)
                .scorer("daily")
                .orElseThrow()
                .rule();
        ListedArticle article =
                new ListedArticle(1, "a", title, "b", Instant.EPOCH, 1L, 0, 0, 1, Map.of(), null, null, List.of());

        String body = MessageFormat.DISCORD.bodyOf(new MessageFormat.News(
                Instant.EPOCH, daily, "_".repeat(64), article, "https://example.com/" + "x".repeat(2_000)));

        assertThat(Json.MAPPER.readTree(body).get("content").asText())
                .hasSizeLessThan(2_000)
                .doesNotContain("\n")
                .endsWith("\\*…");
    }
}
