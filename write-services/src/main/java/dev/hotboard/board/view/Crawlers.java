package dev.hotboard.board.view;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ua_parser.Parser;

/** Knows the crawlers that say what they are, by the list of the ua-parser project. */
final class Crawlers {
    /** The list's patterns are slow on long text, and no browser sends more. */
    private static final int MOST_READ = 400;
    /** The list has some of these as crawlers, but a site's own backend reports its readers' views with them. */
    private static final Pattern HTTP_LIBRARY = Pattern.compile(
            "(?i)(java|python|php|ruby|go-http|apache-http|libwww|curl|wget)[\\w./-]*( \\(Java/[\\w.]*\\))?");

    private final Parser parser = new Parser();
    private final LoadingCache<String, Boolean> known = Caffeine.newBuilder()
            .maximumSize(5_000)
            .build(agent -> !HTTP_LIBRARY.matcher(agent).matches()
                    && parser.parseDevice(agent).family.equals("Spider"));

    boolean include(@Nullable String userAgent) {
        return userAgent != null && known.get(userAgent.substring(0, Math.min(userAgent.length(), MOST_READ)));
    }
}
