package dev.hotboard.app.top;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A list as lines for a terminal. The title comes last, so that its width shifts no other column. */
final class RankingTable {
    private record Column(String heading, String field, boolean numeric) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("#", "rank", true),
            new Column("SCORE", "score", true),
            new Column("LIKES", "likes", true),
            new Column("COMMENTS", "comments", true),
            new Column("VIEWS", "views", true),
            new Column("BOARD", "boardId", false),
            new Column("ID", "id", false),
            new Column("TITLE", "title", false));

    private RankingTable() {}

    static List<String> lines(JsonNode list) {
        String caption = cell(list.path("ranking"))
                + (list.hasNonNull("date") ? ", " + cell(list.path("date")) : "")
                + (list.hasNonNull("boardId") ? ", board " + cell(list.path("boardId")) : ", all boards");
        JsonNode articles = list.path("articles");
        if (articles.isEmpty()) {
            return List.of(caption, "No article is listed.");
        }
        List<StringBuilder> rows =
                Stream.generate(StringBuilder::new).limit(articles.size() + 1L).toList();
        for (Column column : COLUMNS) {
            List<String> cells = new ArrayList<>(List.of(column.heading()));
            articles.forEach(article -> cells.add(cell(article.path(column.field()))));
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

    private static String cell(JsonNode value) {
        return value.isFloatingPointNumber()
                ? String.format(Locale.ROOT, "%.1f", value.doubleValue())
                : Text.printable(value.asText());
    }
}
