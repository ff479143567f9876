package dev.hotboard.ranking;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import org.jspecify.annotations.Nullable;

/**
 * What an article's own events say about it, in whatever order they came. Of a deleted article nothing else is kept.
 *
 * @param created the earliest real creation, or else the earliest placeholder; null until one arrives
 * @param edited the latest edit
 * @param description from that edit, or else from the creation
 * @param switched the latest hide or unhide
 */
public record Facts(
        @Nullable Stamp created,
        @Nullable Stamp edited,
        @Nullable Description description,
        @Nullable Stamp switched,
        boolean hidden,
        boolean deleted) {
    /** How the id of a creation starts that an import has made up. */
    public static final String PLACEHOLDER = "~i1-";

    static final Facts UNKNOWN = new Facts(null, null, null, null, false, false);
    private static final Facts DELETED = new Facts(null, null, null, null, false, true);

    /** The article's board, provided that it is created and neither hidden nor deleted. */
    public @Nullable String visibleBoard() {
        return created == null || description == null || hidden ? null : description.boardId();
    }

    public Facts with(Event event) {
        if (deleted) {
            return this;
        }
        Stamp stamp = Stamp.of(event);
        return switch (event.type()) {
            case ARTICLE_CREATED ->
                created == null || givesWay(created, stamp)
                        ? new Facts(
                                stamp, edited, edited == null ? describe(event) : description, switched, hidden, false)
                        : this;
            case ARTICLE_UPDATED ->
                stamp.isAfter(edited) ? new Facts(created, stamp, describe(event), switched, hidden, false) : this;
            case ARTICLE_HIDDEN, ARTICLE_UNHIDDEN ->
                stamp.isAfter(switched)
                        ? new Facts(
                                created, edited, description, stamp, event.type() == EventType.ARTICLE_HIDDEN, false)
                        : this;
            case ARTICLE_DELETED -> DELETED;
            case ARTICLE_LIKED,
                    ARTICLE_UNLIKED,
                    COMMENT_CREATED,
                    COMMENT_DELETED,
                    ARTICLE_VIEWED,
                    SIGNAL_ADDED,
                    SIGNAL_SET,
                    ARTICLE_SET,
                    ARTICLE_UNSET,
                    USER_EXCLUDED,
                    USER_RESTORED,
                    USER_ERASED,
                    ADMIN_ACTED -> this;
        };
    }

    public boolean hasOnlyPlaceholder() {
        return created != null && isPlaceholder(created);
    }

    private static boolean givesWay(Stamp held, Stamp other) {
        return isPlaceholder(held) == isPlaceholder(other) ? held.isAfter(other) : isPlaceholder(held);
    }

    private static boolean isPlaceholder(Stamp creation) {
        return creation.eventId().startsWith(PLACEHOLDER);
    }

    private static Description describe(Event event) {
        Payload.Description payload = (Payload.Description) event.payload();
        return new Description(payload.title(), payload.boardId(), payload.url());
    }
}
