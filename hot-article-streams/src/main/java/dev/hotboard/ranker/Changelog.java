package dev.hotboard.ranker;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The way from a store to its topic. It can hold rows back, so that one which changes often is logged once. */
final class Changelog {
    private static final long MOST_HELD_BYTES = 1 << 20;

    private final Consumer<StoreRow> topic;
    /** In the order of their latest writes, so that a row still follows those that it names. */
    private final Map<ByteBuffer, StoreRow> held = new LinkedHashMap<>();

    private @Nullable List<StoreRow> recent;
    private long heldBytes;
    private boolean hasLogged;

    Changelog(Consumer<StoreRow> topic) {
        this.topic = topic;
    }

    void log(List<StoreRow> rows) {
        if (rows.isEmpty()) {
            return;
        }
        if (recent == null || heldBytes > MOST_HELD_BYTES) {
            release();
            rows.forEach(topic);
            // The rest of so large a write is not held back either.
            recent = null;
            hasLogged = true;
            return;
        }
        recent.addAll(rows);
        for (StoreRow row : rows) {
            ByteBuffer key = ByteBuffer.wrap(row.key());
            StoreRow former = held.remove(key);
            held.put(key, row);
            heldBytes += row.size() - (former == null ? 0 : former.size());
        }
    }

    void holdBack() {
        recent = new ArrayList<>();
    }

    /** Returns the rows since {@link #holdBack}, unless they were too many. They stay held until {@link #release}. */
    List<StoreRow> stopHoldingBack() {
        List<StoreRow> rows = Objects.requireNonNullElse(recent, List.of());
        recent = null;
        return rows;
    }

    void release() {
        held.values().forEach(topic);
        held.clear();
        heldBytes = 0;
    }

    /** Whether any row has been logged without being held back, since this was last asked. */
    boolean takeHasLogged() {
        boolean answer = hasLogged;
        hasLogged = false;
        return answer;
    }
}
