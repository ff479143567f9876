package dev.hotboard.source;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row in the copy.
 *
 * @param read the read of its table that met it last, or during which it changed
 * @param due the time of its first claim that lay in the future when it was stored, or {@link #NEVER}
 */
record StoredRow(long read, long due, List<Claim> claims) {
    static final long NEVER = Long.MAX_VALUE;
    static final StoredRow ABSENT = new StoredRow(0, NEVER, List.of());

    private static final byte VERSION = 1;
    private static final int ARTICLE = 0;
    private static final int TAG = 1;
    private static final int SIGNAL = 2;
    private static final int FAULT = 3;

    static StoredRow asOf(long now, long read, List<Claim> claims) {
        long due = NEVER;
        for (Claim claim : claims) {
            if (claim.time() > now) {
                due = Math.min(due, claim.time());
            }
        }
        return new StoredRow(read, due, claims);
    }

    /** The claims that the ranker has been told of. */
    List<Claim> inForce() {
        return due == NEVER
                ? claims
                : claims.stream().filter(claim -> claim.time() < due).toList();
    }

    boolean saysTheSameAs(StoredRow other) {
        return due == other.due && claims.equals(other.claims);
    }

    byte[] write() {
        BytesOut out = new BytesOut(VERSION, 96).number(read).number(due == NEVER ? 0 : due);
        for (Claim claim : claims) {
            if (claim instanceof Claim.Article article) {
                out.number(ARTICLE).text(article.id()).text(article.title()).text(article.board());
                out.optionalText(article.writer()).optionalText(article.url()).number(article.time());
            } else if (claim instanceof Claim.Tag tag) {
                out.number(TAG).text(tag.article()).text(tag.tag());
            } else if (claim instanceof Claim.Signal signal) {
                out.number(SIGNAL).text(signal.article()).text(signal.name()).number(signal.ordinal());
                out.optionalText(signal.user()).number(signal.count()).number(signal.time());
            } else if (claim instanceof Claim.Fault fault) {
                out.number(FAULT).text(fault.cause());
            }
        }
        return out.toArray();
    }

    static StoredRow read(byte @Nullable [] bytes) {
        if (bytes == null) {
            return ABSENT;
        }
        BytesIn in = new BytesIn(VERSION, bytes);
        long read = in.number();
        long due = in.number();
        List<Claim> claims = new ArrayList<>(2);
        while (in.hasMore()) {
            claims.add(
                    switch ((int) in.number()) {
                        case ARTICLE ->
                            new Claim.Article(
                                    in.text(), in.text(), in.text(), in.optionalText(), in.optionalText(), in.number());
                        case TAG -> new Claim.Tag(in.text(), in.text());
                        case SIGNAL ->
                            new Claim.Signal(
                                    in.text(),
                                    in.text(),
                                    (int) in.number(),
                                    in.optionalText(),
                                    in.number(),
                                    in.number());
                        default -> new Claim.Fault(in.text());
                    });
        }
        return new StoredRow(read, due == 0 ? NEVER : due, claims);
    }
}
