package dev.hotboard.app.importer;

import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which of a file's columns holds each field of an event, and each other value that an option names. */
final class Columns {
    /** An import must not be able to notify anybody of an opening. */
    private static final Set<Field> FIELDS = EnumSet.complementOf(EnumSet.of(Field.OPENING, Field.FORMER_BOARD_ID));

    /** The export of a join often has two such columns. Neither is read, and a row that needs one is bad. */
    private static final Set<Field> MAY_BE_TWICE =
            EnumSet.of(Field.CREATED_AT, Field.KEY, Field.SIGNAL, Field.TAGS, Field.COUNTS_AT);

    private static final int MAX_NAMES_SHOWN = 20;

    /** Places among a file's columns, from 0. The others go by the name that their option gives. */
    record Positions(Map<Field, Integer> fields, Map<String, Integer> others) {
        int size() {
            return fields.size() + others.size();
        }
    }

    /** A column name's right to a field. The lowest rank among a file's columns wins. */
    private record Claim(Field field, int rank) {}

    private final Map<String, List<Claim>> claims = new HashMap<>();
    private final Map<Field, String> mapped = new EnumMap<>(Field.class);
    /** Each with the option that names it. */
    private final Map<String, String> others = new LinkedHashMap<>();

    private final Map<String, List<String>> othersByKey;
    private final boolean typeIsFixed;

    Columns(MappingOptions mapping, Collection<String> ofTotals, Collection<String> ofFilter) {
        typeIsFixed = mapping.type != null;
        mapping.columns.forEach((field, column) -> mapped.put(field(field), column));
        if (typeIsFixed) {
            mapped.put(Field.TYPE, "");
        }
        FIELDS.forEach(field -> {
            List<String> accepted =
                    mapped.containsKey(field) ? List.of(mapped.get(field)) : usualNames(field, mapping.listsArticles());
            for (int rank = 0; rank < accepted.size(); rank++) {
                claims.computeIfAbsent(NameMatching.key(accepted.get(rank)), key -> new ArrayList<>())
                        .add(new Claim(field, rank));
            }
        });
        claims.remove("");
        ofTotals.forEach(column -> others.put(column, "--signal"));
        ofFilter.forEach(column -> others.put(column, "--where"));
        othersByKey = others.keySet().stream().collect(Collectors.groupingBy(NameMatching::key));
    }

    /** The first names of some columns, for a message. */
    static String show(Collection<String> names) {
        String end = names.size() > MAX_NAMES_SHOWN ? ", ...]" : "]";
        return names.stream().limit(MAX_NAMES_SHOWN).map(Text::quote).collect(Collectors.joining(", ", "[", end));
    }

    /** Whether {@code --column} names a column for the field. */
    boolean isMapped(Field field) {
        return !mapped.getOrDefault(field, "").isEmpty();
    }

    boolean isRead(String name) {
        String key = NameMatching.key(name);
        return claims.containsKey(key) || othersByKey.containsKey(key);
    }

    /** Whether a value that is read may lie inside the JSON object of this name. */
    boolean reachesInto(String name) {
        String path = NameMatching.key(name) + ".";
        return Stream.concat(claims.keySet().stream(), othersByKey.keySet().stream())
                .anyMatch(column -> column.startsWith(path));
    }

    Positions locate(List<String> columns) throws InvalidEventException {
        Positions positions = new Positions(new EnumMap<>(Field.class), new HashMap<>());
        Map<Field, Integer> ranks = new EnumMap<>(Field.class);
        for (int position = 0; position < columns.size(); position++) {
            String key = NameMatching.key(columns.get(position));
            for (Claim claim : claims.getOrDefault(key, List.of())) {
                int best = ranks.getOrDefault(claim.field(), Integer.MAX_VALUE);
                if (claim.rank() == best && MAY_BE_TWICE.contains(claim.field()) && !isMapped(claim.field())) {
                    positions.fields.remove(claim.field());
                } else if (claim.rank() == best) {
                    throw twice(columns.get(position));
                }
                if (claim.rank() < best) {
                    ranks.put(claim.field(), claim.rank());
                    positions.fields.put(claim.field(), position);
                }
            }
            for (String other : othersByKey.getOrDefault(key, List.of())) {
                if (positions.others.put(other, position) != null) {
                    throw twice(columns.get(position));
                }
            }
        }
        return positions;
    }

    /** What a file with these fields and other columns lacks, each with the option that names or supplies it. */
    List<String> lacking(Set<Field> found, Set<String> foundOthers) {
        List<String> lacking = new ArrayList<>();
        FIELDS.forEach(field -> {
            String name = field.jsonName();
            if (found.contains(field)) {
                return;
            }
            if (isMapped(field)) {
                lacking.add(Text.quote(mapped.getOrDefault(field, "")) + " (named by --column " + name + ")");
            } else if (field == Field.TYPE && !typeIsFixed) {
                lacking.add("type (--column type=NAME, or --type for all rows)");
            } else if (field == Field.ARTICLE_ID || field == Field.OCCURRED_AT) {
                lacking.add(name + " (--column " + name + "=NAME)");
            }
        });
        others.forEach((column, option) -> {
            if (!foundOthers.contains(column)) {
                lacking.add(Text.quote(column) + " (named by " + option + ")");
            }
        });
        return lacking;
    }

    private static InvalidEventException twice(String column) {
        return new InvalidEventException(Text.quote(column) + " is there twice");
    }

    private static List<String> usualNames(Field field, boolean listsArticles) {
        String name = field.jsonName();
        if (listsArticles && field == Field.ARTICLE_ID) {
            return List.of(name, "id");
        }
        if (listsArticles && field == Field.OCCURRED_AT) {
            return List.of(name, "createdAt");
        }
        return field.isInPayload() ? List.of(field.path(), name) : List.of(name);
    }

    private static Field field(String name) {
        return FIELDS.stream()
                .filter(field -> NameMatching.key(field.jsonName()).equals(NameMatching.key(name)))
                .findAny()
                .orElseThrow(() -> new StartupException(
                        "--column takes FIELD=COLUMN, and " + Text.quote(name) + " is not one of the fields "
                                + FIELDS.stream().map(Field::jsonName).toList() + "."));
    }
}
