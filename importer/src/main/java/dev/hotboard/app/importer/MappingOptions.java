package dev.hotboard.app.importer;

import dev.hotboard.events.EventType;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a file's rows are to be understood. */
final class MappingOptions {
    @Option(
            names = "--column",
            split = ",",
            paramLabel = "FIELD=COLUMN",
            description =
                    "Your name for eventId, type, articleId, occurredAt, title, boardId, url, writerId, tags, userId,"
                            + " count, countsAt, createdAt, signal or key. An empty name leaves the field out.")
    Map<String, String> columns = new LinkedHashMap<>();

    @Option(
            names = "--event",
            split = ",",
            paramLabel = "NAME=TYPE",
            description = "What one of your event names means, such as VIEW=ARTICLE_VIEWED.")
    Map<String, String> events = new LinkedHashMap<>();

    @Option(names = "--ignore", split = ",", paramLabel = "NAME", description = "Event names whose rows are left out.")
    List<String> ignored = new ArrayList<>();

    @Option(
            names = "--type",
            paramLabel = "TYPE",
            description = "The type of every row; ARTICLE_CREATED for a list of existing articles.")
    @Nullable
    EventType type;

    @Option(
            names = "--where",
            paramLabel = "COLUMN=VALUE",
            description = "Read only such rows, or with != all others. Give it once for each condition.")
    List<String> conditions = new ArrayList<>();

    @Option(
            names = "--signal",
            split = ",",
            paramLabel = "NAME=COLUMN",
            description = "A column of a file of articles that holds a total, such as likes=score. NAME alone is the"
                    + " signal of rows that name none.")
    List<String> signals = new ArrayList<>();

    @Option(
            names = "--as-of",
            paramLabel = "TIME",
            description = "When the totals were exported; the latest hold (default: now).")
    @Nullable
    String asOf;

    @Option(names = "--board", paramLabel = "ID", description = "The board of articles for which the file names none.")
    @Nullable
    String board;

    @Option(names = "--create-missing", description = "Create articles that have no creation, at their first event.")
    boolean createMissing;

    @Option(
            names = "--placeholder-title",
            paramLabel = "TEXT",
            description = "The title of those articles; {id} is the article's id (default: Article {id}).")
    String placeholderTitle = "Article {id}";

    @Option(
            names = "--skip-expired",
            description = "Skip likes, comments, views and added signals older than HOTBOARD_RETENTION_DAYS.")
    boolean skipExpired;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "The zone of times with no offset (default: HOTBOARD_ZONE).")
    @Nullable
    ZoneId zone;

    @Option(names = "--date-order", paramLabel = "ORDER", description = "How to read 01/02/26: DMY, MDY or YMD.")
    @Nullable
    DateOrder dateOrder;

    @Option(
            names = "--time-format",
            paramLabel = "PATTERN",
            description = "A java.time pattern for all times, such as yyyyMMddHHmmss.")
    @Nullable
    String timeFormat;

    @Option(names = "--literal-ids", description = "Take ids such as 1.2E+18 or 42.0 as they are written.")
    boolean literalIds;

    boolean listsArticles() {
        return type == EventType.ARTICLE_CREATED;
    }
}
