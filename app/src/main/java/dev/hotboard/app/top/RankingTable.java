package dev.hotboard.app.top;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A list as lines for a terminal. The title comes last, so that its width shifts no other column. */
public final class RankingTable {
    private record Column(String heading, String pointer, boolean numeric) {}

    private RankingTable() {}

    /** If the entries have {@code signals}, those stand in place of the likes, comments and views, and scores are precise. */
    public static List<String> lines(JsonNode list) {
        String caption = cell(list.path("ranking"))
                + (list.hasNonNull("date") ? ", " + cell(list.path("date")) : "")
                + (list.hasNonNull("boardId") ? ", board " + cell(list.path("boardId")) : ", all boards")
                + (list.has("tag") ? ", tag " + cell(list.path("tag")) : "")
                + (list.has("writerId") ? ", writer " + cell(list.path("writerId")) : "");
        JsonNode articles = list.path("articles");
        if (articles.isEmpty()) {
            return List.of(caption, "No article is listed.");
        }
        List<StringBuilder> rows =
                Stream.generate(StringBuilder::new).limit(articles.size() + 1L).toList();
        for (Column column : columns(articles.get(0))) {
            List<String> cells = new ArrayList<>(List.of(column.heading()));
            articles.forEach(article -> cells.add(cell(article.at(column.pointer()), article.has("signals"))));
            int width = cells.stream().mapToInt(String::length).max().orElseThrow();
            for (int row = 0; row < cells.size(); row++) {
                String padding = " ".repeat(width - cells.get(row).length());
                rows.get(row)
                        .append(column.numeric() ? padding + cells.get(row) : cells.get(row) + padding)
                        .append("  ");
            }
        }
        return Stream.concat(
                        Stream.of(caption),
                        rows.stream().map(row -> row.toString().stripTrailing()))
                .toList();
    }

    private static List<Column> columns(JsonNode entry) {
        List<Column> columns =
                new ArrayList<>(List.of(new Column("#", "/rank", true), new Column("SCORE", "/score", true)));
        List<String> counts = entry.has("signals")
                ? entry.get("signals")
                        .propertyStream()
                        .map(signal -> "/signals/" + signal.getKey())
                        .toList()
                : List.of("/likes", "/comments", "/views");
        counts.forEach(pointer -> columns.add(
                new Column(pointer.substring(pointer.lastIndexOf('/') + 1).toUpperCase(Locale.ROOT), pointer, true)));
        columns.addAll(List.of(
                new Column("BOARD", "/boardId", false),
                new Column("ID", "/id", false),
                new Column("TITLE", "/title", false)));
        return columns;
    }

    private static String cell(JsonNode value, boolean precise) {
        return value.isFloatingPointNumber()
                ? String.format(Locale.ROOT, precise ? "%.7g" : "%.1f", value.doubleValue())
                : cell(value);
    }

    private static String cell(JsonNode value) {
        return Text.printable(value.asText());
    }
}
