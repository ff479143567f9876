package dev.hotboard.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.net.URI;
import java.time.Instant;
import java.util.UUID;

/**
 * What the admin asked for. It never changes.
 *
 * @param start its top when it was made
 */
record Webhook(
        String id,
        URI url,
        WatchedTop top,
        MessageFormat format,
        String secret,
        Instant createdAt,
        TopCheckpoint start) {

    static Webhook read(String id, byte[] value) {
        BytesIn in = new BytesIn(value);
        return new Webhook(
                id,
                URI.create(in.text()),
                new WatchedTop(in.text(), in.optionalText(), (int) in.number()),
                MessageFormat.valueOf(in.text()),
                in.text(),
                Instant.ofEpochMilli(in.number()),
                TopCheckpoint.read(in));
    }

    byte[] toBytes() {
        BytesOut out = new BytesOut().text(url.toString());
        out.text(top.ranking()).optionalText(top.boardId()).number(top.places());
        out.text(format.name()).text(secret).number(createdAt.toEpochMilli());
        return start.writeTo(out).toArray();
    }

    /** The same for every attempt and on every instance, so that a receiver can drop repeats. */
    String messageId(String articleId) {
        return "msg_" + UUID.nameUUIDFromBytes((id + ' ' + articleId).getBytes(UTF_8));
    }

    /** Without the address, which for Slack and Discord is a secret too. */
    @Override
    public String toString() {
        return "Webhook[" + id + "]";
    }
}
