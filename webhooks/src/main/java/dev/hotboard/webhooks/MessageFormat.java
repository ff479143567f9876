package dev.hotboard.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.http.Json;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.rules.RankingRule;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a receiver is sent. In a chat, whatever users wrote stays plain text and mentions nobody. */
enum MessageFormat {
    JSON,
    SLACK,
    DISCORD;

    private static final Pattern DISCORD_MARKUP = Pattern.compile("[\\\\*_~`|<>\\[\\]]|:(?=//)");
    private static final Pattern LINE_BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");

    /** In UTF-16 units. Escaped, a title and the two names still leave room for a link in Discord's message. */
    private static final int LONGEST_TEXT = 250;

    private static final int DISCORD_LIMIT = 2_000;

    /**
     * An article's entry into a top.
     *
     * @param boardId null if the list is the site's
     * @param link null if the article has no address
     */
    record News(
            Instant at,
            RankingRule ranking,
            @Nullable String boardId,
            ListedArticle article,
            @Nullable String link) {
        String sentence(UnaryOperator<String> escape) {
            return "#" + article.rank() + " in " + escape.apply(oneLine(ranking.title()))
                    + (boardId == null ? "" : " on " + escape.apply(oneLine(boardId))) + ": "
                    + escape.apply(oneLine(article.title()));
        }
    }

    private record Envelope(String type, Instant timestamp, Map<String, Object> data) {}

    static Optional<MessageFormat> labelled(String label) {
        return Arrays.stream(values())
                .filter(format -> format.label().equalsIgnoreCase(label))
                .findAny();
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    String bodyOf(News news) {
        Object message = switch (this) {
            case JSON -> envelope(news);
            case SLACK -> slack(news);
            case DISCORD -> discord(news);
        };
        return new String(Json.bytes(message), UTF_8);
    }

    private static Envelope envelope(News news) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("ranking", news.ranking().name());
        data.put("article", news.article());
        Optional.ofNullable(news.link()).ifPresent(link -> data.put("link", link));
        return new Envelope("article.became_hot", news.at(), data);
    }

    /** Slack's mentions and named links all start with a bracket, and the rest of its markup is turned off. */
    private static Map<String, Object> slack(News news) {
        UnaryOperator<String> escape =
                text -> text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        String link = news.link();
        return Map.of(
                "text", news.sentence(escape) + (link == null ? "" : "\n" + escape.apply(link)),
                "mrkdwn", false,
                "unfurl_links", false,
                "unfurl_media", false);
    }

    private static Map<String, Object> discord(News news) {
        String sentence = news.sentence(text -> DISCORD_MARKUP.matcher(text).replaceAll("\\\\$0"));
        // The brackets keep Discord from showing a preview, which would be the linked site's own words.
        String linked = news.link() == null ? sentence : sentence + "\n<" + news.link() + ">";
        return Map.of(
                "content",
                linked.length() <= DISCORD_LIMIT ? linked : sentence,
                "allowed_mentions",
                Map.of("parse", List.of()));
    }

    private static String oneLine(String text) {
        String line = LINE_BREAKS.matcher(text).replaceAll(" ");
        if (line.length() <= LONGEST_TEXT) {
            return line;
        }
        return line.substring(0, Character.isLowSurrogate(line.charAt(LONGEST_TEXT)) ? LONGEST_TEXT - 1 : LONGEST_TEXT)
                + "…";
    }
}
