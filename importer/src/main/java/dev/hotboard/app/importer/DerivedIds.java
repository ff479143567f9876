package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.ranking.Facts;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Event ids made from what an event means. They are stored wherever events are, so the recipe must never change: a
 * file that is imported again after an upgrade would count twice.
 */
final class DerivedIds {
    private static final int DIGEST_BYTES = 12;
    private static final String ROW = "i1-";
    private static final String TOTAL = "t1-";

    private DerivedIds() {}

    /** The event as the {@code occurrence}th of the rows with this fingerprint, from 1. */
    static Event numbered(Event event, String fingerprint, long occurrence) {
        return withId(ROW + fingerprint + "-" + occurrence, event);
    }

    static Event asPlaceholder(Event creation) {
        return withId(Facts.PLACEHOLDER + fingerprint(creation), creation);
    }

    /** Of an article's totals with one time the highest id holds, and so the last row's. */
    static Event asTotal(Event total, long row) {
        return withId(TOTAL + HexFormat.of().toHexDigits(row) + "-" + fingerprint(total), total);
    }

    /**
     * Covers what the first release read of an event, but for its id. So {@code countsAt} is no part of it, and tags only in
     * an {@code ARTICLE_SET}, which that release did not know.
     */
    static String fingerprint(Event event) {
        List<@Nullable Object> parts = new ArrayList<>(List.of(
                event.type().name(), event.articleId(), event.occurredAt().toEpochMilli()));
        if (event.payload() instanceof Payload.Description article) {
            parts.addAll(Arrays.asList(article.title(), article.boardId(), article.writerId(), article.url()));
            if (article.createdAt() != null) {
                parts.add(article.createdAt().toEpochMilli());
                parts.addAll(article.tags());
            }
        } else if (event.payload() instanceof Payload.Engagement engagement) {
            parts.addAll(Arrays.asList(engagement.userId(), engagement.count()));
        } else if (event.payload() instanceof Payload.Signal signal) {
            Payload.Engagement amount = signal.amount();
            parts.addAll(Arrays.asList(amount.userId(), amount.count(), signal.name(), signal.key()));
        }
        StringBuilder meaning = new StringBuilder();
        for (Object part : parts) {
            String text = Objects.toString(part, "");
            meaning.append(text.length()).append(':').append(text);
        }
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256")
                    .digest(meaning.toString().getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(digest, 0, DIGEST_BYTES);
        } catch (NoSuchAlgorithmException inEveryJdk) {
            throw new IllegalStateException(inEveryJdk);
        }
    }

    private static Event withId(String eventId, Event event) {
        return new Event(eventId, event.type(), event.articleId(), event.occurredAt(), event.payload());
    }
}
