package dev.hotboard.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.ranking.Place;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.RankingRule;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.Window;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/**
 * A partition's part of the site's daily list as lines of text, from which Redis builds the sorted set for other programs.
 * The first line is the list's size and the most that one group may have. Each further line is 48 digits whose byte
 * order is the list's order, then the article's id, its score and its group, separated by tabs.
 */
public final class PublicRows {
    private PublicRows() {}

    /** Whether the list has such a set. If the rules give {@code daily} other periods than days, it has none. */
    public static boolean existFor(ListKey list, RankingRule ranking) {
        return list.scope().by() == null && list.ranking().equals("daily") && ranking.calendar() == Window.Calendar.DAY;
    }

    public static byte[] write(Scorer scorer, List<ListEntry> top) {
        RankingRule.Variety variety = scorer.rule().variety();
        int size = scorer.rule().size();
        StringBuilder rows = new StringBuilder().append(size).append(' ');
        rows.append(variety == null ? size : variety.max()).append('\n');
        for (ListEntry entry : top) {
            Place place = entry.place();
            rows.append(descending(place.score().major()))
                    .append(descending(place.score().minor()));
            rows.append(descending(place.createdAt())).append(place.articleId()).append('\t');
            rows.append(scorer.scoreOf(entry, 0)).append('\t');
            rows.append(variety == null ? "" : Objects.toString(variety.groupOf(entry), ""))
                    .append('\n');
        }
        return rows.toString().getBytes(UTF_8);
    }

    private static String descending(long value) {
        return HexFormat.of().toHexDigits(value ^ Long.MAX_VALUE);
    }
}
