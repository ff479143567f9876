package dev.hotboard.bench.report;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Draws each ratio as a bar from its target, on a logarithmic scale: to the right if it is met. */
public final class Chart {
    private static final int ROW = 26;
    private static final int TOP = 44;
    private static final int TARGET_X = 430;
    private static final int PIXELS_PER_DOUBLING = 55;
    private static final int MOST_DOUBLINGS = 3;

    private Chart() {}

    public static String of(JsonNode report) {
        JsonNode values = report.required("ratios");
        List<Ratio> ratios = Stream.of(Ratio.values())
                .filter(ratio -> ratio.hasTarget() && values.has(ratio.key()))
                .toList();
        int bottom = TOP + ROW * ratios.size();
        StringBuilder shapes = new StringBuilder();
        for (int doublings = -MOST_DOUBLINGS; doublings <= MOST_DOUBLINGS; doublings++) {
            int x = TARGET_X + doublings * PIXELS_PER_DOUBLING;
            String label = doublings == 0 ? "target" : (doublings < 0 ? "1/" : "×") + (1 << Math.abs(doublings));
            shapes.append(String.format(Locale.ROOT, """
                    <path d="M%1$d 34V%2$d" stroke="%3$s"/><text x="%1$d" y="24" text-anchor="middle">%4$s</text>
                    """, x, bottom, doublings == 0 ? "#000" : "#ddd", label));
        }
        for (int row = 0; row < ratios.size(); row++) {
            Ratio ratio = ratios.get(row);
            shapes.append(bar(ratio, values.get(ratio.key()).asDouble(), TOP + ROW * row));
        }
        return String.format(Locale.ROOT, """
                    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 780 %1$d" font-family="sans-serif" font-size="13">
                    <title>Each measured ratio against its target</title>
                    <rect width="780" height="%1$d" fill="#fff"/>
                    %2$s</svg>
                    """, bottom + 8, shapes);
    }

    private static String bar(Ratio ratio, double value, int y) {
        double doublings = Math.log(ratio.margin(value)) / Math.log(2);
        double length = Math.min(Math.abs(doublings), MOST_DOUBLINGS) * PIXELS_PER_DOUBLING;
        boolean met = ratio.isMetBy(value);
        return String.format(
                Locale.ROOT,
                """
                    <text x="12" y="%1$d">%2$s</text><text x="625" y="%1$d">%3$s (%4$s)</text>
                    <rect x="%5$.1f" y="%6$d" width="%7$.1f" height="16" fill="%8$s"/>
                    """,
                y + 13,
                ratio.key(),
                Figure.rounded(value, 3),
                ratio.target(),
                met ? TARGET_X : TARGET_X - length,
                y,
                length,
                met ? "#2171b5" : "#d95f02");
    }
}
