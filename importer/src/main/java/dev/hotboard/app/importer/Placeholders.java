package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventDraft;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.StartupException;
import java.util.Objects;
import java.util.Optional;

/** Makes up a creation for each article that has none in the file. Any real one takes its place, whenever it arrives. */
final class Placeholders {
    private static final String DEFAULT_BOARD = "imported";

    private final MappingOptions mapping;

    /** Refuses options that would make an event which the ranker must drop. */
    Placeholders(MappingOptions mapping) {
        this.mapping = mapping;
        Payload.Description longest = describe("0".repeat(Text.MAX_ID_LENGTH));
        Text.idFault(longest.boardId())
                .map(fault -> "--board " + fault)
                .or(() -> Text.fault(longest.title(), EventDraft.MAX_TITLE_LENGTH)
                        .map(fault -> "--placeholder-title, with the longest id in it, " + fault))
                .ifPresent(fault -> {
                    throw new StartupException(fault + ".");
                });
    }

    /** Nothing unless they were asked for. */
    Optional<Event> of(ArticleOrigin article) {
        String id = article.articleId();
        return mapping.createMissing
                ? Optional.of(DerivedIds.asPlaceholder(
                        new Event("", EventType.ARTICLE_CREATED, id, article.firstEvent(), describe(id))))
                : Optional.empty();
    }

    private Payload.Description describe(String articleId) {
        return new Payload.Description(
                mapping.placeholderTitle.replace("{id}", articleId),
                Objects.requireNonNullElse(mapping.board, DEFAULT_BOARD));
    }
}
