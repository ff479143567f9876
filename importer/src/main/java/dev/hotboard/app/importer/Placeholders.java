package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventDraft;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.events.Text;
import dev.hotboard.history.ArticleFacts;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.projection.StoredArticles;
import dev.hotboard.ranking.Stamp;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Makes up a creation for each article that has none, neither in the file nor in Hotboard. */
final class Placeholders {
    private static final String DEFAULT_BOARD = "imported";
    private static final int LOOKUP_SIZE = 500;

    private final MappingOptions mapping;
    private final Destination destination;
    private final BatchSender sender;
    private final ImportReport report;
    private final List<ArticleOrigin> waiting = new ArrayList<>();

    Placeholders(MappingOptions mapping, Destination destination, BatchSender sender, ImportReport report) {
        this.mapping = mapping;
        this.destination = destination;
        this.sender = sender;
        this.report = report;
    }

    /** Refuses options that would make an event which the ranker must drop. */
    static void check(MappingOptions mapping) {
        Payload.Description longest = describe(mapping, "0".repeat(Text.MAX_ID_LENGTH));
        Text.idFault(longest.boardId())
                .map(fault -> "--board " + fault)
                .or(() -> Text.fault(longest.title(), EventDraft.MAX_TITLE_LENGTH)
                        .map(fault -> "--placeholder-title, with the longest id in it, " + fault))
                .ifPresent(fault -> {
                    throw new StartupException(fault + ".");
                });
    }

    void consider(ArticleOrigin article) {
        if (article.isCreated()) {
            return;
        }
        if (!mapping.createMissing) {
            report.article(ImportReport.Uncreated.LEFT);
            return;
        }
        waiting.add(article);
        if (waiting.size() == LOOKUP_SIZE) {
            flush();
        }
    }

    void flush() {
        if (waiting.isEmpty()) {
            return;
        }
        Optional<StoredArticles> known =
                destination.find(waiting.stream().map(ArticleOrigin::articleId).toList());
        for (ArticleOrigin article : waiting) {
            if (known.filter(stored -> stands(stored.factsOf(article.articleId()), article))
                    .isPresent()) {
                report.article(ImportReport.Uncreated.KNOWN);
            } else {
                Event creation = new Event(
                        "",
                        EventType.ARTICLE_CREATED,
                        article.articleId(),
                        article.firstEvent(),
                        describe(mapping, article.articleId()));
                sender.add(DerivedIds.asPlaceholder(creation));
                report.article(
                        known.filter(StoredArticles::isFilled).isPresent()
                                ? ImportReport.Uncreated.MADE_UP
                                : ImportReport.Uncreated.MADE_UP_UNASKED);
            }
        }
        waiting.clear();
    }

    /** The earliest creation holds. A placeholder may move another back in time, but must not displace a real one. */
    private static boolean stands(ArticleFacts facts, ArticleOrigin article) {
        Stamp created = facts.core().created();
        if (created == null) {
            return facts.isGone();
        }
        return facts.stated() != null
                || !DerivedIds.isOfPlaceholder(created.eventId())
                || !article.firstEvent().isBefore(created.at());
    }

    private static Payload.Description describe(MappingOptions mapping, String articleId) {
        return new Payload.Description(
                mapping.placeholderTitle.replace("{id}", articleId),
                Objects.requireNonNullElse(mapping.board, DEFAULT_BOARD));
    }
}
