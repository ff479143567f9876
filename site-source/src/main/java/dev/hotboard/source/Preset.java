package dev.hotboard.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.yaml.snakeyaml.Yaml;

/**
 * The mapping for one version of a forum program. A file in {@code presets/} has the entries of a source's file, with
 * tables named without the installation's prefix, and these options besides:
 *
 * <ul>
 *   <li>{@code name}, {@code version}, and {@code mark}, a column of the articles' table that other forums lack;
 *   <li>in an entry, {@code optional} if the forum may lack it, and {@code whereIfPresent} for columns that it may lack;
 *   <li>{@code address}, a query for the site's address, and {@code path}, an article's below it;
 *   <li>{@code notes}; {@code restriction}, if the rows do not tell what is public; and {@code publicBoards}, a query
 *       for the boards that are. In queries, <code>${name}</code> is a table.
 * </ul>
 */
final class Preset {
    private static final Logger LOG = LoggerFactory.getLogger(Preset.class);
    private static final List<String> FILES =
            List.of("lemmy-0.19", "lemmy-1.0", "discourse", "wordpress", "flarum", "phpbb");
    private static final Set<String> NOT_COLUMNS = Set.of("table", "signal", "where", "whereIfPresent", "optional");
    private static final Pattern TABLE = Pattern.compile("\\$\\{(\\w+)}");

    private final Map<String, Object> file;

    private Preset(String name) {
        try (InputStream resource = Preset.class.getResourceAsStream("presets/" + name + ".yaml")) {
            this.file = mappingOf(new Yaml().load(resource));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    static List<Preset> all() {
        return FILES.stream().map(Preset::new).toList();
    }

    /** Of several installations in one database, the one with the shortest prefix. */
    Optional<FirstFile> fit(List<Table> tables, Dialect dialect, Handle database) {
        String articles = String.valueOf(mappingOf(file.get("articles")).get("table"));
        return tables.stream()
                .filter(table -> table.name().name().endsWith(articles)
                        && table.column(text("mark")).isPresent())
                .map(table -> table.name().name())
                .sorted(Comparator.comparingInt(String::length))
                .map(name -> new Installation(
                        name.substring(0, name.length() - articles.length()), tables, dialect, database))
                .flatMap(installation -> installation.file().stream())
                .findFirst();
    }

    private String text(String option) {
        return Objects.toString(file.get(option), "");
    }

    private List<?> list(String option) {
        return file.get(option) instanceof List<?> items ? items : List.of();
    }

    private static Map<String, Object> mappingOf(@Nullable Object value) {
        Map<String, Object> mapping = new LinkedHashMap<>();
        if (value instanceof Map<?, ?> entries) {
            entries.forEach((name, item) -> mapping.put(name.toString(), item));
        }
        return mapping;
    }

    private final class Installation {
        private final String prefix;
        private final List<Table> tables;
        private final Dialect dialect;
        private final Handle database;
        private boolean lacksEntry;

        Installation(String prefix, List<Table> tables, Dialect dialect, Handle database) {
            this.prefix = prefix;
            this.tables = tables;
            this.dialect = dialect;
            this.database = database;
        }

        Optional<FirstFile> file() {
            Optional<Map<String, Object>> articles = entry(file.get("articles"));
            Optional<Map<String, Object>> tags =
                    Optional.ofNullable(file.get("tags")).flatMap(this::entry);
            List<Map<String, Object>> signals = list("signals").stream()
                    .flatMap(signal -> entry(signal).stream())
                    .toList();
            if (lacksEntry) {
                return Optional.empty();
            }
            List<String> remarks = new ArrayList<>();
            remarks.add(
                    "This is the preset for " + text("name") + ", written for its version " + text("version") + ".");
            list("notes").forEach(note -> remarks.add(note.toString()));
            Optional<String> address = query(text("address")).keySet().stream()
                    .filter(url -> url.matches("https?://[^\\s{}]+"))
                    .findFirst();
            address.ifPresentOrElse(
                    url -> articles.orElseThrow().put("link", url.replaceFirst("/+$", "") + text("path")),
                    () -> remarks.add(
                            "For links to the site, add this to articles, with the site's address: link: \"https://forum.example"
                                    + text("path") + "\""));
            return Optional.of(new FirstFile(
                    remarks,
                    articles.orElseThrow(),
                    tags,
                    signals,
                    Optional.of(text("restriction")).filter(why -> !why.isEmpty()),
                    query(text("publicBoards"))));
        }

        private Optional<Map<String, Object>> entry(@Nullable Object given) {
            Map<String, Object> entry = mappingOf(given);
            Map<String, Object> where = mappingOf(entry.get("where"));
            Stream<String> named = entry.entrySet().stream()
                    .filter(option -> !NOT_COLUMNS.contains(option.getKey()))
                    .map(option -> option.getValue().toString());
            List<String> columns = Stream.concat(named, where.keySet().stream()).toList();
            Table table = Names.find(
                            prefix + entry.get("table"),
                            tables,
                            known -> known.name().name())
                    .filter(found -> columns.stream()
                            .allMatch(column -> found.column(column).isPresent()))
                    .orElse(null);
            boolean isOptional = entry.remove("optional") != null;
            if (table == null) {
                lacksEntry |= !isOptional;
                return Optional.empty();
            }
            mappingOf(entry.remove("whereIfPresent"))
                    .forEach((column, value) -> table.column(column).ifPresent(any -> where.put(column, value)));
            entry.put("table", table.name().name());
            if (!where.isEmpty()) {
                entry.put("where", where);
            }
            return Optional.of(entry);
        }

        /** The last column by the first. It is only a help, so a table that the user may not read gives nothing. */
        private Map<String, String> query(String template) {
            Map<String, String> rows = new LinkedHashMap<>();
            if (template.isEmpty()) {
                return rows;
            }
            String sql = TABLE.matcher(template)
                    .replaceAll(table -> Matcher.quoteReplacement(dialect.quote(prefix + table.group(1))));
            try (Statement statement = database.getConnection().createStatement();
                    ResultSet result = statement.executeQuery(sql)) {
                while (result.next()) {
                    rows.put(
                            Objects.toString(result.getString(1)),
                            Objects.toString(
                                    result.getString(result.getMetaData().getColumnCount())));
                }
            } catch (SQLException failure) {
                LOG.debug("A preset's query failed", failure);
            }
            return rows;
        }
    }
}
