package dev.hotboard.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotboard.events.EventDraft;
import dev.hotboard.events.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@link Mapping} bound to the columns of its table. It tells what a row claims. */
final class RowMapper {
    static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]+)}");

    private static final String DEFAULT_BOARD = "all";
    /** As seconds this is the year 5138, and as milliseconds 1973. */
    private static final BigDecimal FIRST_MILLIS = new BigDecimal("1e11");

    private static final long EARLIEST = Instant.parse("0001-01-01T00:00:00Z").toEpochMilli();
    private static final long LATEST = Instant.parse("9999-12-31T23:59:59.999Z").toEpochMilli();

    /** A column, and its place among a row's cells. */
    record Field(Column column, int index) {}

    /** A condition of {@code where}, with its values as cells. */
    record Filter(Field field, boolean negated, boolean withNull, Set<String> cells) {
        boolean holds(Row row) {
            String cell = row.cell(field.index());
            return negated != (cell == null ? withNull : cells.contains(cell));
        }
    }

    private static final class UnreadableCell extends RuntimeException {
        private static final long serialVersionUID = 1L;

        UnreadableCell(Field field, String fault) {
            super(field.column().name() + " " + fault, null, false, false);
        }
    }

    private final Mapping mapping;
    private final int ordinal;
    private final Map<String, Field> fields;
    private final List<Filter> filters;
    private final SourceFile file;

    /** @param fields by option, and by each placeholder of the link with its braces */
    RowMapper(Mapping mapping, int ordinal, Map<String, Field> fields, List<Filter> filters, SourceFile file) {
        this.mapping = mapping;
        this.ordinal = ordinal;
        this.fields = fields;
        this.filters = filters;
        this.file = file;
    }

    Mapping mapping() {
        return mapping;
    }

    @Nullable
    Claim claimOf(Row row) {
        for (Filter filter : filters) {
            if (!filter.holds(row)) {
                return null;
            }
        }
        try {
            return switch (mapping.kind()) {
                case ARTICLES -> article(row);
                case TAGS -> tag(row);
                case SIGNAL -> signal(row);
            };
        } catch (UnreadableCell unreadable) {
            return new Claim.Fault(Objects.toString(unreadable.getMessage()));
        }
    }

    private @Nullable Claim article(Row row) {
        String board = Objects.requireNonNullElse(id(row, "board"), DEFAULT_BOARD);
        if (!file.boards().test(board)) {
            return null;
        }
        String id = id(row, "id");
        long created = time(row, "createdAt");
        if (id == null || created == Claim.UNDATED) {
            throw new UnreadableCell(field(id == null ? "id" : "createdAt"), "is empty");
        }
        String title = Cells.cut(Objects.toString(cell(row, "title"), ""), EventDraft.MAX_TITLE_LENGTH);
        return new Claim.Article(id, title, board, id(row, "writer"), link(row), created);
    }

    private @Nullable Claim tag(Row row) {
        String article = id(row, "article");
        String tag = article == null ? null : id(row, "tag");
        return article == null || tag == null ? null : new Claim.Tag(article, tag);
    }

    private @Nullable Claim signal(Row row) {
        String article = id(row, "article");
        long count = article == null ? 0 : count(row);
        return article == null || count == 0
                ? null
                : new Claim.Signal(article, mapping.signal(), ordinal, id(row, "user"), count, time(row, "at"));
    }

    /** A link that is only a placeholder is a column that holds whole addresses. */
    private @Nullable String link(Row row) {
        String template = mapping.link();
        if (template == null) {
            return null;
        }
        String link = fields.containsKey(template) && template.startsWith("{")
                ? cell(row, template)
                : PLACEHOLDER
                        .matcher(template)
                        .replaceAll(found -> URLEncoder.encode(Objects.toString(cell(row, found.group()), ""), UTF_8)
                                .replace("+", "%20"));
        return link == null
                        || link.isEmpty()
                        || Text.fault(link, EventDraft.MAX_URL_LENGTH).isPresent()
                ? null
                : link;
    }

    private @Nullable String id(Row row, String option) {
        String cell = cell(row, option);
        if (cell == null || cell.isEmpty()) {
            return null;
        }
        if (Text.idFault(cell).isPresent()) {
            throw new UnreadableCell(field(option), "has more than 64 characters, or a control character");
        }
        return cell;
    }

    private long count(Row row) {
        String cell = cell(row, "count");
        if (cell == null) {
            return fields.containsKey("count") ? 0 : 1;
        }
        try {
            long count = new BigDecimal(cell).longValueExact();
            if (count >= -EventDraft.MAX_SET_COUNT && count <= EventDraft.MAX_SET_COUNT) {
                return count;
            }
        } catch (NumberFormatException | ArithmeticException notWhole) {
            throw new UnreadableCell(field("count"), "is not a whole number");
        }
        throw new UnreadableCell(field("count"), "is beyond 10^12");
    }

    private long time(Row row, String option) {
        String cell = cell(row, option);
        if (cell == null || cell.equals("0")) {
            return Claim.UNDATED;
        }
        try {
            long millis = millisOf(cell, field(option).column());
            if (millis < EARLIEST || millis > LATEST) {
                throw new ArithmeticException();
            }
            return millis;
        } catch (NumberFormatException | ArithmeticException unreadable) {
            throw new UnreadableCell(field(option), "is not a time of the years 1 to 9999");
        }
    }

    private long millisOf(String cell, Column column) {
        return switch (column.kind()) {
            case INSTANT -> Math.floorDiv(Long.parseLong(cell), 1_000);
            case LOCAL_TIME ->
                Cells.toTime(cell).atZone(file.zone()).toInstant().toEpochMilli();
            default -> {
                BigDecimal number = new BigDecimal(cell);
                yield (number.abs().compareTo(FIRST_MILLIS) < 0 ? number.movePointRight(3) : number)
                        .setScale(0, RoundingMode.FLOOR)
                        .longValueExact();
            }
        };
    }

    private @Nullable String cell(Row row, String option) {
        Field field = fields.get(option);
        return field == null ? null : row.cell(field.index());
    }

    private Field field(String option) {
        return requireNonNull(fields.get(option));
    }
}
