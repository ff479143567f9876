package dev.hotboard.source;

import dev.hotboard.events.Text;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** Names a row in the copy: the number of its table, and the cells of its primary key. */
final class RowKey {
    private static final byte KIND = 'r';
    private static final Pattern PLAIN = Pattern.compile("[\\w-]+");

    private final byte[] bytes;

    RowKey(byte[] bytes) {
        this.bytes = bytes;
    }

    static RowKey of(int table, List<String> cells) {
        BytesOut out = new BytesOut(KIND, 48).number(table);
        cells.forEach(out::text);
        return new RowKey(out.toArray());
    }

    /** What the keys of all that table's rows start with. */
    static byte[] prefixOf(int table) {
        return of(table, List.of()).bytes;
    }

    byte[] bytes() {
        return bytes;
    }

    int table() {
        return (int) new BytesIn(KIND, bytes).number();
    }

    List<String> cells() {
        BytesIn in = new BytesIn(KIND, bytes);
        in.number();
        List<String> cells = new ArrayList<>();
        while (in.hasMore()) {
            cells.add(in.text());
        }
        return cells;
    }

    /** The {@code key} of the row's {@code SIGNAL_SET}. It is readable where it can be, and else a hash. */
    String signalKey(int ordinal) {
        String start = table() + "." + ordinal + ".";
        List<String> cells = cells();
        String plain = start + String.join(".", cells);
        boolean fits = plain.length() <= Text.MAX_ID_LENGTH;
        for (String cell : cells) {
            fits &= PLAIN.matcher(cell).matches();
        }
        try {
            return fits
                    ? plain
                    : start + "#"
                            + HexFormat.of()
                                    .formatHex(
                                            MessageDigest.getInstance("SHA-256").digest(bytes), 0, 16);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
