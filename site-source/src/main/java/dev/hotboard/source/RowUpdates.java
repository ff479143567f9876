package dev.hotboard.source;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compares what a row claims now with the copy, and sends the events that take the ranker from the one to the other. */
final class RowUpdates {
    /** An event's id is its time with this many bits more, so ids and times rise together, also if the clock is set back. */
    private static final int SEQUENCE_BITS = 20;

    /** Where changes go. */
    interface Output {
        /** The value is null if the row claims nothing any more. */
        void row(RowKey key, byte @Nullable [] value);

        void event(Event event);
    }

    /** What has to be sent for an article once all of a batch's rows are in the copy. */
    private static final class Pending {
        boolean rowChanged;
        boolean tagsChanged;
        boolean creationChanged;
        final List<RowKey> undated = new ArrayList<>(0);
    }

    private final RowCopy copy;
    private final Output output;
    private final Clock clock;
    private final Map<String, Pending> pending = new LinkedHashMap<>();
    private long lastEventId;

    RowUpdates(RowCopy copy, Output output, Clock clock, long lastEventId) {
        this.copy = copy;
        this.output = output;
        this.clock = clock;
        this.lastEventId = lastEventId;
    }

    long lastEventId() {
        return lastEventId;
    }

    /**
     * @param read the read of the table that is under way, which must know that it need not touch this row; or 0
     * @param keepsEmpty whether that holds for a row without claims too
     */
    void replace(RowKey key, StoredRow old, List<Claim> claims, long read, boolean keepsEmpty) {
        StoredRow row = StoredRow.asOf(clock.millis(), read, claims);
        boolean changed = !row.saysTheSameAs(old);
        boolean stays = keepsEmpty || !claims.isEmpty();
        if (changed || (stays ? read != 0 : old.read() != 0)) {
            byte[] value = stays ? row.write() : null;
            copy.replace(key, old, row, value);
            if (changed) {
                output.row(key, claims.isEmpty() ? null : value);
                send(key, old.inForce(), row.inForce());
            }
        }
    }

    /** Sends all that the row claims once more. */
    void resend(RowKey key) {
        send(key, List.of(), copy.get(key).inForce());
    }

    /** Counts rows that were dated in the future, and whose time has come. */
    void admitDue() {
        for (RowKey key : copy.due(clock.millis())) {
            StoredRow row = copy.get(key);
            replace(key, row, row.claims(), row.read(), false);
        }
    }

    private void send(RowKey key, List<Claim> before, List<Claim> after) {
        for (Claim claim : before) {
            if (!after.contains(claim)) {
                note(claim, after);
                if (claim instanceof Claim.Signal signal && !isReplaced(signal, after)) {
                    sendSignal(key, signal, new Payload.Engagement(null, 0));
                }
            }
        }
        for (Claim claim : after) {
            if (!before.contains(claim)) {
                note(claim, before);
                if (claim instanceof Claim.Signal signal) {
                    if (signal.time() == Claim.UNDATED) {
                        pendingOf(signal.article()).undated.add(key);
                    } else {
                        sendSignal(key, signal, signal.time());
                    }
                }
            }
        }
    }

    private void note(Claim changed, List<Claim> otherVersion) {
        if (changed instanceof Claim.Tag tag) {
            pendingOf(tag.article()).tagsChanged = true;
        } else if (changed instanceof Claim.Article article) {
            Pending due = pendingOf(article.id());
            due.rowChanged = true;
            due.creationChanged |= otherVersion.stream()
                    .noneMatch(claim -> claim instanceof Claim.Article other
                            && other.id().equals(article.id())
                            && other.time() == article.time());
        }
    }

    private static boolean isReplaced(Claim.Signal old, List<Claim> claims) {
        return claims.stream()
                .anyMatch(claim -> claim instanceof Claim.Signal signal
                        && signal.article().equals(old.article())
                        && signal.name().equals(old.name())
                        && signal.ordinal() == old.ordinal());
    }

    private Pending pendingOf(String article) {
        return pending.computeIfAbsent(article, any -> new Pending());
    }

    /** Sends what depends on several rows. It must precede each commit. */
    void finishBatch() {
        pending.forEach(this::finish);
        pending.clear();
    }

    private void finish(String id, Pending due) {
        ArticleRows rows = new ArticleRows(id);
        copy.forEachDescribing(id, key -> copy.get(key).inForce().forEach(rows::add));
        Payload.Description article = rows.description();
        if (article == null) {
            // Its undated signals are sent when it appears.
            if (due.rowChanged) {
                sendEvent(EventType.ARTICLE_UNSET, id, Payload.NONE);
            }
            return;
        }
        long created = requireNonNull(article.createdAt()).toEpochMilli();
        if (due.creationChanged) {
            copy.forEachUndated(id, key -> sendUndated(key, id, created));
        } else {
            due.undated.forEach(key -> sendUndated(key, id, created));
        }
        if (due.rowChanged || due.tagsChanged) {
            sendEvent(EventType.ARTICLE_SET, id, article);
        }
    }

    private void sendUndated(RowKey key, String article, long created) {
        for (Claim claim : copy.get(key).inForce()) {
            if (claim instanceof Claim.Signal signal
                    && signal.time() == Claim.UNDATED
                    && signal.article().equals(article)) {
                sendSignal(key, signal, created);
            }
        }
    }

    private void sendSignal(RowKey key, Claim.Signal signal, long time) {
        sendSignal(key, signal, new Payload.Engagement(signal.user(), signal.count(), Instant.ofEpochMilli(time)));
    }

    private void sendSignal(RowKey key, Claim.Signal signal, Payload.Engagement amount) {
        sendEvent(
                EventType.SIGNAL_SET,
                signal.article(),
                new Payload.Signal(signal.name(), key.signalKey(signal.ordinal()), amount));
    }

    private void sendEvent(EventType type, String article, Payload payload) {
        lastEventId = Math.max(lastEventId + 1, clock.millis() << SEQUENCE_BITS);
        output.event(new Event(
                Long.toString(lastEventId),
                type,
                article,
                Instant.ofEpochMilli(lastEventId >> SEQUENCE_BITS),
                payload));
    }
}
