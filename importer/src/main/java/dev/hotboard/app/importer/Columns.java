package dev.hotboard.app.importer;

import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which of a file's columns holds each field of an event. */
final class Columns {
    /** An import must not be able to notify anybody of an opening. */
    private static final Set<Field> FIELDS = EnumSet.complementOf(EnumSet.of(Field.OPENING, Field.FORMER_BOARD_ID));

    /** A column name's right to a field. The lowest rank among a file's columns wins. */
    private record Claim(Field field, int rank) {}

    private final Map<String, List<Claim>> claims = new HashMap<>();
    private final Map<Field, String> mapped = new EnumMap<>(Field.class);
    private final boolean typeIsFixed;

    Columns(MappingOptions mapping) {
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
    }

    /** Whether a field may lie inside the JSON object of this name. */
    boolean reachesInto(String name) {
        String path = NameMatching.key(name) + ".";
        return claims.keySet().stream().anyMatch(column -> column.startsWith(path));
    }

    /** The position among {@code columns} of each field that they hold. */
    Map<Field, Integer> locate(List<String> columns) throws InvalidEventException {
        Map<Field, Integer> positions = new EnumMap<>(Field.class);
        Map<Field, Integer> ranks = new EnumMap<>(Field.class);
        for (int position = 0; position < columns.size(); position++) {
            for (Claim claim : claims.getOrDefault(NameMatching.key(columns.get(position)), List.of())) {
                int best = ranks.getOrDefault(claim.field(), Integer.MAX_VALUE);
                if (claim.rank() == best && claim.field() == Field.CREATED_AT) {
                    // The export of a join often has two, which matters only to an ARTICLE_SET.
                    positions.remove(claim.field());
                } else if (claim.rank() == best) {
                    throw new InvalidEventException(Text.quote(columns.get(position)) + " is there twice");
                }
                if (claim.rank() < best) {
                    ranks.put(claim.field(), claim.rank());
                    positions.put(claim.field(), position);
                }
            }
        }
        return positions;
    }

    /** What a header with these fields lacks, each with the option that supplies it. */
    List<String> lacking(Set<Field> found) {
        List<String> lacking = new ArrayList<>();
        FIELDS.forEach(field -> {
            String name = field.jsonName();
            String column = mapped.getOrDefault(field, "");
            if (found.contains(field)) {
                return;
            }
            if (!column.isEmpty()) {
                lacking.add(Text.quote(column) + " (named by --column " + name + ")");
            } else if (field == Field.TYPE && !typeIsFixed) {
                lacking.add("type (--column type=NAME, or --type for all rows)");
            } else if (field == Field.ARTICLE_ID || field == Field.OCCURRED_AT) {
                lacking.add(name + " (--column " + name + "=NAME)");
            }
        });
        return lacking;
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
