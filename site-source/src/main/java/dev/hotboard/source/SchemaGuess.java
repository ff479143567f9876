package dev.hotboard.source;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Guesses a mapping from the names of tables and columns, and from foreign keys. */
final class SchemaGuess {
    private static final String ARTICLES =
            "(.*_)?(article|topic|thread|discussion|stor(y|ie)|question|submission|post)s?";
    private static final List<String> TITLE = List.of("title", "subject", "headline", ".*_(title|subject)", "name");
    private static final List<String> TIME = List.of(
            "(created|published|posted|inserted)(_?(at|on|date|time))?",
            ".*creat.*",
            "(.*_)?(at|date|time|timestamp|dateline|ts)");
    private static final List<String> BOARD = List.of("(board|forum|category|community|section|channel|group)(_?id)?");
    private static final List<String> USER =
            List.of("(user|author|writer|creator|person|member|poster|account|owner|voter)(_?id)?");
    private static final List<String> TAG = List.of("(tag|label|term)(_?(id|name))?", "name");
    private static final List<String> DIRECTION = List.of("score|value|vote|direction");
    private static final List<String> VIEWS = List.of("(num_)?(views?|hits?)(_?count)?");
    /** The signal that a table gives, by a word in its name. The first that fits holds. */
    private static final List<Map.Entry<String, String>> SIGNALS = List.of(
            Map.entry("downvote|dislike", "downvotes"),
            Map.entry("like|vote|reaction|star", "likes"),
            Map.entry("bookmark|favou?rite|saved", "bookmarks"),
            Map.entry("(?<!re)view|visit", "views"),
            Map.entry("comment|repl(y|ies)|answer|posts?$", "comments"));

    private final List<Table> tables;
    private final Handle database;
    private final List<String> remarks = new ArrayList<>();

    SchemaGuess(List<Table> tables, Handle database) {
        this.tables = tables;
        this.database = database;
    }

    FirstFile file() {
        Table articles = tables.stream()
                .filter(table -> table.key().size() == 1
                        && title(table).isPresent()
                        && time(table).isPresent())
                .max(Comparator.comparingInt(this::likeness))
                .orElseThrow(() ->
                        new StartupException("No table has a one-column primary key, a title and a creation time by"
                                + " their usual names. Write the file by hand, as docs/sources.md shows."));
        remarks.add(
                "This is a guess from the names of tables and columns, since the schema is of no forum that Hotboard knows. Check every line.");
        Map<String, Object> entry = new LinkedHashMap<>();
        String id = articles.key().get(0).name();
        entry.put("table", articles.name().name());
        entry.put("id", id);
        entry.put("title", title(articles).orElseThrow());
        find(articles, BOARD, any -> true).ifPresent(column -> entry.put("board", column));
        find(articles, USER, any -> true).ifPresent(column -> entry.put("writer", column));
        entry.put("createdAt", time(articles).orElseThrow());
        putWhere(entry, visible(articles));

        List<Map<String, Object>> tags = new ArrayList<>();
        List<Map<String, Object>> signals = new ArrayList<>();
        referencesTo(articles).forEach((table, column) -> {
            Optional<String> tag = find(table, TAG, any -> nameOf(table).matches(".*(tag|label).*"));
            if (tag.isPresent()) {
                tags.add(entry("table", table.name().name(), "article", column, "tag", tag.get()));
            } else {
                signals.addAll(signalsOf(table, column));
            }
        });
        find(articles, VIEWS, SchemaGuess::isNumber)
                .filter(any -> signals.stream().noneMatch(signal -> "views".equals(signal.get("signal"))))
                .ifPresent(count -> signals.add(
                        entry("signal", "views", "table", articles.name().name(), "article", id, "count", count)));
        String restriction = "A guess cannot tell which articles the site keeps from the public."
                + (entry.containsKey("board") ? "" : " All of them are on the board \"all\".");
        return new FirstFile(remarks, entry, tags.stream().findFirst(), signals, Optional.of(restriction), Map.of());
    }

    private int likeness(Table table) {
        boolean hasPlainTitle = !title(table).orElse("").equalsIgnoreCase("name");
        return (nameOf(table).matches(ARTICLES) ? 1_000 : 0)
                + (hasPlainTitle ? 100 : 0)
                + byName(table).size();
    }

    private List<Map<String, Object>> signalsOf(Table table, String article) {
        Optional<String> name = SIGNALS.stream()
                .filter(signal ->
                        Pattern.compile(signal.getKey()).matcher(nameOf(table)).find())
                .map(Map.Entry::getValue)
                .findFirst();
        // The votes on a comment may name its article too.
        if (name.isEmpty() || nameOf(table).matches(".*(comment|reply)_.+")) {
            remarks.add("The table " + table.name().name() + " refers to articles too, and is left out.");
            return List.of();
        }
        Optional<String> direction = find(table, DIRECTION, SchemaGuess::isNumber)
                .filter(any -> name.get().equals("likes"));
        return direction.isEmpty()
                ? List.of(signal(name.get(), table, article, Map.of()))
                : List.of(
                        signal("likes", table, article, Map.of(direction.get(), 1)),
                        signal("downvotes", table, article, Map.of(direction.get(), -1)));
    }

    private Map<String, Object> signal(String name, Table table, String article, Map<String, Object> conditions) {
        Map<String, Object> entry = entry("signal", name, "table", table.name().name(), "article", article);
        find(table, USER, any -> true).ifPresent(column -> entry.put("user", column));
        time(table).ifPresent(column -> entry.put("at", column));
        Map<String, @Nullable Object> where = visible(table);
        where.putAll(conditions);
        putWhere(entry, where);
        return entry;
    }

    private Map<String, @Nullable Object> visible(Table table) {
        Map<String, @Nullable Object> where = new LinkedHashMap<>();
        for (Column column : table.columns()) {
            String name = column.name().toLowerCase(Locale.ROOT);
            if (name.matches("(is_?)?(deleted|removed|hidden|draft|private|spam)(_?at)?")) {
                boolean isSwitch = isNumber(column) && !name.matches(".*[dn]_?at");
                where.put(column.name(), isSwitch ? Boolean.FALSE : null);
            } else if (isFlag(column) && name.matches("(is_?)?(published|visible|approved|public)")) {
                where.put(column.name(), true);
            } else if (name.matches("(.*_)?(status|state|visibility)")) {
                remarks.add(
                        "If " + table.name().name() + "." + column.name() + " tells what is shown, add it to where.");
            }
        }
        return where;
    }

    private Map<Table, String> referencesTo(Table articles) {
        Map<Table, String> found = byName(articles);
        TableName name = articles.name();
        try (ResultSet keys = database.getConnection()
                .getMetaData()
                .getExportedKeys(database.getConnection().getCatalog(), name.schema(), name.name())) {
            while (keys.next()) {
                String column = keys.getString("FKCOLUMN_NAME");
                Names.find(
                                keys.getString("FKTABLE_NAME"),
                                tables,
                                table -> table.name().name())
                        .filter(table -> !table.equals(articles))
                        .ifPresent(table -> found.putIfAbsent(table, column));
            }
        } catch (SQLException failure) {
            throw new StartupException("Cannot read the foreign keys: " + Causes.summary(failure), failure);
        }
        return found;
    }

    private Map<Table, String> byName(Table articles) {
        String singular = nameOf(articles)
                .replaceFirst(".*_", "")
                .replaceFirst("ies$", "y")
                .replaceFirst("s$", "");
        List<String> names = List.of(Pattern.quote(singular) + "(_?id)?");
        Map<Table, String> found = new LinkedHashMap<>();
        tables.stream()
                .filter(table -> !table.equals(articles))
                .forEach(table -> find(table, names, any -> true).ifPresent(column -> found.put(table, column)));
        return found;
    }

    private static Optional<String> title(Table table) {
        return find(table, TITLE, column -> column.kind() == Column.Kind.TEXT);
    }

    private static Optional<String> time(Table table) {
        Predicate<Column> isOfCreation =
                column -> !column.name().matches("(?i).*(updat|modif|edit|delet|remov|last|_by|id$).*");
        return find(table, TIME, isOfCreation.and(Column::isTime))
                .or(() -> find(table, TIME, isOfCreation.and(column -> isNumber(column) && !isFlag(column))))
                .or(() -> find(table, List.of(".*"), isOfCreation.and(Column::isTime)));
    }

    /** The column that matches the earliest pattern. */
    private static Optional<String> find(Table table, List<String> patterns, Predicate<Column> suits) {
        return patterns.stream()
                .flatMap(pattern -> table.columns().stream()
                        .filter(column -> column.kind() != Column.Kind.UNSUPPORTED
                                && column.name().matches("(?i)" + pattern)))
                .filter(suits)
                .map(Column::name)
                .findFirst();
    }

    private static boolean isNumber(Column column) {
        return column.kind() == Column.Kind.NUMBER;
    }

    private static boolean isFlag(Column column) {
        return column.type().matches("boolean|tinyint.*|bit.*");
    }

    private static String nameOf(Table table) {
        return table.name().name().toLowerCase(Locale.ROOT);
    }

    private static void putWhere(Map<String, Object> entry, Map<String, @Nullable Object> where) {
        if (!where.isEmpty()) {
            entry.put("where", where);
        }
    }

    private static Map<String, Object> entry(String... optionsAndValues) {
        Map<String, Object> entry = new LinkedHashMap<>();
        for (int i = 0; i < optionsAndValues.length; i += 2) {
            entry.put(optionsAndValues[i], optionsAndValues[i + 1]);
        }
        return entry;
    }
}
