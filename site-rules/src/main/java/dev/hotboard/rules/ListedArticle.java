package dev.hotboard.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Entry;
import java.math.BigInteger;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of a list, as the API shows it: with no field for what is not known. The counts are those of the ranking's window.
 *
 * @param rank from 1
 * @param score a {@link Long} or a {@link BigInteger} for a sum with whole weights, and else a {@link Double}
 * @param signals the count of each signal in the formula
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ListedArticle(
        int rank,
        String id,
        String title,
        String boardId,
        Instant createdAt,
        Number score,
        long likes,
        long comments,
        long views,
        Map<String, Long> signals,
        @Nullable String url,
        @Nullable String writerId,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> tags) {
    private static final Pattern WEB_SCHEME = Pattern.compile("https?", Pattern.CASE_INSENSITIVE);

    public ListedArticle withScore(Number other) {
        return new ListedArticle(
                rank, id, title, boardId, createdAt, other, likes, comments, views, signals, url, writerId, tags);
    }

    /**
     * Where the article is read: at its own web address, or else on Hotboard's board.
     *
     * @param boardUrl the board's address; null if there is none
     */
    public Optional<String> link(@Nullable String boardUrl) {
        return Optional.ofNullable(url)
                .filter(ListedArticle::isWebAddress)
                .or(() -> Optional.ofNullable(boardUrl)
                        .map(site ->
                                site.replaceFirst("/+$", "") + "/?view=article&id=" + URLEncoder.encode(id, UTF_8)));
    }

    private static boolean isWebAddress(String url) {
        try {
            URI address = new URI(url);
            return address.getRawAuthority() != null
                    && address.isAbsolute()
                    && WEB_SCHEME.matcher(address.getScheme()).matches();
        } catch (URISyntaxException noAddress) {
            return false;
        }
    }

    /** The line with the fields that the first release had. */
    @SuppressWarnings("deprecation")
    public Entry asEntry() {
        return new Entry(rank, id, title, boardId, url, createdAt, score, new Counts(likes, comments, views));
    }
}
