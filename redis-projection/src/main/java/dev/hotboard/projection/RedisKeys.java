package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;

/** The names of everything that the sink keeps in Redis. */
public final class RedisKeys {
    /** The channel on which the sink names the lists it changed, one key a line. */
    static final String CHANGES = "hotboard:lists:changes";

    /** The field of a {@link #progress} hash that exists once every partition has been copied to its end. */
    static final String FILLED = "filled";

    static final String LISTS = "lists";
    static final String TALLIES = "tallies";

    private static final String LIST = "hotboard:list:";
    private static final String UNDATED = "now";

    private RedisKeys() {}

    /** The hash that tells how far {@link #LISTS} or {@link #TALLIES} have been copied. */
    static String progress(String projection) {
        return "hotboard:progress:" + projection;
    }

    /** The hash of a list's parts, by partition. The board comes last, so that it may contain anything. */
    static String list(ListId list) {
        String site = LIST + list.ranking().label() + ':' + (list.date() == null ? UNDATED : list.date());
        return list.boardId() == null ? site : site + ':' + list.boardId();
    }

    static ListId listOf(String key) {
        String[] parts = key.substring(LIST.length()).split(":", 3);
        return new ListId(
                Ranking.labelled(parts[0]).orElseThrow(),
                parts[1].equals(UNDATED) ? null : LocalDate.parse(parts[1]),
                parts.length == 3 ? parts[2] : null);
    }

    /** The sorted set that other programs read. */
    public static String publicDaily(LocalDate date) {
        return "hot-article:list:" + DateTimeFormatter.BASIC_ISO_DATE.format(date);
    }

    static byte[] tally(String articleId) {
        return ("hotboard:tally:" + articleId).getBytes(UTF_8);
    }
}
