package dev.hotboard.app.audit;

import dev.hotboard.events.EventType;
import dev.hotboard.ranking.Counts;
import dev.hotboard.rules.SiteRules;
import java.util.Locale;
import java.util.Optional;

/** One of the three things that are counted. */
enum CountKind {
    LIKES,
    COMMENTS,
    VIEWS;

    long of(Counts counts) {
        return switch (this) {
            case LIKES -> counts.likes();
            case COMMENTS -> counts.comments();
            case VIEWS -> counts.views();
        };
    }

    /** The event that moves the count that way. None takes a view back. */
    Optional<EventType> step(boolean up) {
        return switch (this) {
            case LIKES -> Optional.of(up ? EventType.ARTICLE_LIKED : EventType.ARTICLE_UNLIKED);
            case COMMENTS -> Optional.of(up ? EventType.COMMENT_CREATED : EventType.COMMENT_DELETED);
            case VIEWS -> up ? Optional.of(EventType.ARTICLE_VIEWED) : Optional.empty();
        };
    }

    /** Whether the rules count every such event once, as MySQL's rows do. */
    boolean isPlainIn(SiteRules rules) {
        return rules.isPlain(label());
    }

    /** Also the name of its signal. */
    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
