package dev.hotboard.lists;

import dev.hotboard.history.Formats;
import java.time.Instant;
import java.util.HexFormat;

/**
 * The sorted listings that the ranker keeps beside the lists. An entry is a name and a text, neither with a line break; a name
 * has no tab. In Redis, each listing is a sorted set whose members are a name, a tab and a text.
 */
public enum Directory {
    /** Under a board's id, a partition's number of visible articles there. */
    BOARDS,
    /** Under the time of its hiding and an article's id, nothing. */
    HIDDEN,
    /** Under an excluded or erased user's id, which of the two. */
    USERS,
    /** Under its time and its event's id, what an admin did, a tab, and to what. */
    LOG;

    /** Between a board's id and the partition, in Redis. It sorts before every character of an id. */
    public static final char PARTITION_MARK = '\u001f';

    private static final int TIME_DIGITS = 16;

    /** The key of an entry's row in the store of tallies. */
    public byte[] key(String name) {
        return ListRow.ENTRY.key(name() + ":" + name);
    }

    public static byte[] value(String text) {
        return Formats.writer(text.length() + 4).text(text).toArray();
    }

    public static String textIn(byte[] value) {
        return Formats.reader(value).text();
    }

    /** A name that sorts the latest first. */
    public static String latestFirst(Instant at, String id) {
        return HexFormat.of().toHexDigits(at.toEpochMilli() ^ Long.MAX_VALUE) + id;
    }

    public static Instant timeIn(String name) {
        return Instant.ofEpochMilli(HexFormat.fromHexDigitsToLong(name, 0, TIME_DIGITS) ^ Long.MAX_VALUE);
    }

    public static String idIn(String name) {
        return name.substring(TIME_DIGITS);
    }
}
