package dev.hotboard.history;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A partition's answer to who pushed an article, or to which articles a user pushed.
 *
 * @param isComplete false if it stopped before it had looked at all of a user's articles
 */
public record Pushes(List<Push> largest, boolean isComplete) {
    public static final int MOST = 100;

    /**
     * What one user gave one article, whether or not it counts.
     *
     * @param points likes, comments and views at the site's weights, and 1 for each of any other signal
     * @param allPoints what everybody gave the article
     */
    public record Push(
            String userId,
            String articleId,
            SortedMap<String, Long> signals,
            long points,
            long allPoints,
            boolean excluded) {}

    public static Pushes of(Stream<Push> all, boolean isComplete) {
        Comparator<Push> order = Comparator.comparingLong((Push push) -> -Math.abs(push.points()))
                .thenComparing(Push::userId)
                .thenComparing(Push::articleId);
        return new Pushes(all.sorted(order).limit(MOST).toList(), isComplete);
    }

    public static Pushes read(byte[] value) {
        BytesIn in = Formats.reader(value);
        boolean isComplete = in.flag();
        List<Push> pushes = new ArrayList<>();
        while (in.hasMore()) {
            SortedMap<String, Long> signals = new TreeMap<>();
            Formats.readTexts(in).forEach(signal -> signals.put(signal, in.number()));
            pushes.add(new Push(in.text(), in.text(), signals, in.number(), in.number(), in.flag()));
        }
        return new Pushes(pushes, isComplete);
    }

    public byte[] toBytes() {
        BytesOut out = Formats.writer(1_024).flag(isComplete);
        for (Push push : largest) {
            Formats.writeTexts(out, List.copyOf(push.signals().keySet()));
            push.signals().values().forEach(out::number);
            out.text(push.userId())
                    .text(push.articleId())
                    .number(push.points())
                    .number(push.allPoints())
                    .flag(push.excluded());
        }
        return out.toArray();
    }
}
