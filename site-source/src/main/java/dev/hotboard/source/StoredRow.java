package dev.hotboard.source;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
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
        return Claims.write(claims, new BytesOut(VERSION, 96).number(read).number(due == NEVER ? 0 : due))
                .toArray();
    }

    static StoredRow read(byte @Nullable [] bytes) {
        if (bytes == null) {
            return ABSENT;
        }
        BytesIn in = new BytesIn(VERSION, bytes);
        long read = in.number();
        long due = in.number();
        return new StoredRow(read, due == 0 ? NEVER : due, Claims.read(in));
    }
}
