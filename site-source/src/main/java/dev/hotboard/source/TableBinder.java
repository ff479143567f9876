package dev.hotboard.source;

import dev.hotboard.events.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** Looks up the columns that a file's entries name in one table, and notes what is wrong with them. */
final class TableBinder {
    private final Table table;
    private final SourceFile file;
    private final Findings findings;
    private final List<Column> columns;
    private final List<RowMapper> mappers = new ArrayList<>();

    TableBinder(Table table, SourceFile file, Findings findings) {
        this.table = table;
        this.file = file;
        this.findings = findings;
        this.columns = new ArrayList<>(table.key());
    }

    MappedTable bound() {
        return new MappedTable(table, List.copyOf(columns), List.copyOf(mappers));
    }

    void add(Mapping mapping) {
        Map<String, RowMapper.Field> fields = new HashMap<>();
        mapping.columns()
                .forEach((option, name) -> field(mapping, name, right -> option + ": " + right)
                        .filter(field -> suits(mapping, option, field.column()))
                        .ifPresent(field -> fields.put(option, field)));
        String link = Objects.toString(mapping.link(), "");
        RowMapper.PLACEHOLDER.matcher(link).results().forEach(found -> {
            Optional<RowMapper.Field> field = found.group(1).equals("id")
                    ? Optional.ofNullable(fields.get("id"))
                    : field(
                            mapping,
                            found.group(1),
                            right -> "link: \"" + link.replace(found.group(), "{" + right + "}") + "\"");
            field.ifPresent(known -> fields.put(found.group(), known));
        });
        List<RowMapper.Filter> filters = new ArrayList<>();
        mapping.where()
                .forEach((name, condition) -> field(mapping, name, right -> "where: {" + right + ": ...}")
                        .ifPresent(field -> filters.add(filter(mapping, field, condition))));
        long ordinal = mappers.stream()
                .filter(other -> other.mapping().signal().equals(mapping.signal()))
                .count();
        mappers.add(new RowMapper(mapping, (int) ordinal, fields, filters, file));
    }

    private Optional<RowMapper.Field> field(Mapping mapping, String name, UnaryOperator<String> line) {
        Column column = table.column(name).orElse(null);
        if (column == null) {
            List<String> names = table.columns().stream().map(Column::name).toList();
            String missing =
                    "In " + mapping.place() + ": " + table.name() + " has no column " + Text.quote(name) + ". ";
            Names.nearest(name, names)
                    .ifPresentOrElse(
                            right -> findings.fault(missing + "Perhaps the line should be:", line.apply(right)),
                            () -> findings.fault(missing + "Name one of these:", String.join(", ", names)));
            return Optional.empty();
        }
        if (column.kind() == Column.Kind.UNSUPPORTED) {
            unsuitable(mapping, column, "Hotboard reads only numbers, flags, text, UUIDs, bytes, dates and timestamps");
            return Optional.empty();
        }
        if (!columns.contains(column)) {
            columns.add(column);
        }
        return Optional.of(new RowMapper.Field(column, columns.indexOf(column)));
    }

    private boolean suits(Mapping mapping, String option, Column column) {
        boolean isNumber = column.kind() == Column.Kind.NUMBER;
        String needed = switch (option) {
            case "at", "createdAt" -> isNumber || column.isTime() ? null : "a timestamp, a date or a Unix time";
            case "count" -> isNumber || column.kind() == Column.Kind.TEXT ? null : "a number";
            case "title" -> isNumber || column.kind() == Column.Kind.TEXT ? null : "text";
            default -> column.isTime() ? "an integer, text or a UUID" : null;
        };
        if (needed != null) {
            unsuitable(mapping, column, option + " needs " + needed);
        }
        return needed == null;
    }

    private void unsuitable(Mapping mapping, Column column, String need) {
        findings.fault("In " + mapping.place() + ": " + table.name() + "." + column.name() + " has the type "
                + column.type() + ", and " + need + ". Name another column.");
    }

    private RowMapper.Filter filter(Mapping mapping, RowMapper.Field field, Mapping.Condition condition) {
        Column column = field.column();
        Set<String> cells = column.ignoresCase() ? new TreeSet<>(String.CASE_INSENSITIVE_ORDER) : new HashSet<>();
        condition.values().stream()
                .flatMap(Optional::stream)
                .forEach(literal -> Cells.ofLiteral(literal, column, file.zone())
                        .ifPresentOrElse(
                                cells::add,
                                () -> findings.fault("In " + mapping.place() + ", where: " + column.name()
                                        + " has the type " + column.type() + ", and can never be " + Text.quote(literal)
                                        + ". Give another value.")));
        // MySQL's zero dates are read as NULL, and so is the start of 1970.
        boolean withNull = condition.values().contains(Optional.empty())
                || (column.isTime() && !file.address().isPostgres() && cells.contains("0"));
        return new RowMapper.Filter(field, condition.negated(), withNull, cells);
    }
}
