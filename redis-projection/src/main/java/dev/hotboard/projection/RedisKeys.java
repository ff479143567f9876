package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.lists.Directory;
import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.Scope;
import dev.hotboard.rules.Generation;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;

/** The names of everything that the sink keeps in Redis. */
public final class RedisKeys {
    /** The channel on which the sink names the lists it changed, one key a line. */
    static final String CHANGES = "hotboard:lists:changes";

    /** The field of a {@link #progress} hash that exists once every partition has been copied to its end. */
    static final String FILLED = "filled";

    /** A sorted set of the articles that have been in the site's daily list of their day, by the first time. */
    static final String ENTERED_DAILY = "hotboard:directory:entered-daily";

    static final String LISTS = "lists";
    static final String TALLIES = "tallies";

    private static final String LIST = "hotboard:list:";
    private static final String UNDATED = "now";

    private RedisKeys() {}

    /** The hash that tells how far {@link #LISTS} or {@link #TALLIES} have been copied. */
    static String progress(String projection) {
        return "hotboard:progress:" + projection;
    }

    /** The hash that tells how far a projection has followed one partition of the events. */
    static String position(String projection, int partition) {
        return progress(projection) + ":position:" + partition;
    }

    /** The hash of a list's parts, by partition. The first release's keys had no generation, and only boards. */
    static String list(ListKey list) {
        if (list.generation() != Generation.RELEASED) {
            return LIST + list;
        }
        String site = LIST + list.ranking() + ':' + Objects.toString(list.period(), UNDATED);
        return list.scope().by() == null ? site : site + ':' + list.scope().id();
    }

    static ListKey listOf(String key) {
        String name = key.substring(LIST.length());
        if (Character.isDigit(name.charAt(0))) {
            return ListKey.parse(name);
        }
        String[] parts = name.split(":", 3);
        return new ListKey(
                Generation.RELEASED,
                parts[0],
                parts[1].equals(UNDATED) ? null : LocalDate.parse(parts[1]),
                Scope.ofBoard(parts.length == 3 ? parts[2] : null));
    }

    static byte[] generation(long version) {
        return ("hotboard:rules:" + version).getBytes(UTF_8);
    }

    static byte[] card(String articleId) {
        return ("hotboard:card:" + articleId).getBytes(UTF_8);
    }

    /** The sorted set that other programs read. */
    public static String publicDaily(LocalDate date) {
        return "hot-article:list:" + DateTimeFormatter.BASIC_ISO_DATE.format(date);
    }

    static byte[] directory(Directory directory) {
        return ("hotboard:directory:" + directory.name().toLowerCase(Locale.ROOT)).getBytes(UTF_8);
    }

    static byte[] answer(String inquiryId, int partition) {
        return ("hotboard:directory:answer:" + inquiryId + ":" + partition).getBytes(UTF_8);
    }

    static byte[] tally(String articleId) {
        return ("hotboard:tally:" + articleId).getBytes(UTF_8);
    }
}
