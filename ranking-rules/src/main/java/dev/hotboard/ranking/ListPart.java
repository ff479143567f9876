package dev.hotboard.ranking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;

/**
 * One partition's {@link Leaders} of one list, as stored. The top can be taken out without decoding it.
 *
 * @deprecated It is a stored form of the first release, which Hotboard reads only to upgrade a site.
 */
@Deprecated
public final class ListPart {
    private static final int PERIOD_BYTES = 1 + Integer.BYTES;
    private static final Ranking[] RANKINGS = Ranking.values();

    private final int size;
    private final BytesIn rest;
    private final long generation;
    private final long causedAt;
    private final byte[] top;

    public ListPart(byte[] value) {
        this.size = value.length;
        this.rest = new BytesIn(value);
        this.generation = rest.number();
        this.causedAt = rest.number();
        this.top = rest.bytes();
    }

    /** Sorts a period's lists together, with the site's first. */
    public static byte[] key(ListId list) {
        byte[] board = Objects.requireNonNullElse(list.boardId(), "").getBytes(UTF_8);
        LocalDate date = list.date();
        return ByteBuffer.allocate(PERIOD_BYTES + board.length)
                .put(initial(list.ranking()))
                .putInt(date == null ? 0 : Math.toIntExact(date.toEpochDay()))
                .put(board)
                .array();
    }

    public static ListId listOf(byte[] key) {
        LocalDate date = LocalDate.ofEpochDay(ByteBuffer.wrap(key).getInt(1));
        String board = new String(key, PERIOD_BYTES, key.length - PERIOD_BYTES, UTF_8);
        for (Ranking ranking : RANKINGS) {
            if (initial(ranking) == key[0]) {
                return new ListId(ranking, date, board.isEmpty() ? null : board);
            }
        }
        throw new IllegalStateException("A stored list has the unknown ranking " + key[0]);
    }

    public static byte[] write(Leaders leaders, long generation, long causedAt) {
        BytesOut out = new BytesOut().number(generation).number(causedAt);
        out.bytes(CandidateFormat.write(leaders.top())).bytes(CandidateFormat.write(leaders.reserve()));
        Place floor = leaders.floor();
        out.flag(floor != null);
        if (floor != null) {
            CandidateFormat.write(out, floor);
        }
        return out.toArray();
    }

    /** In bytes. */
    public int size() {
        return size;
    }

    /** Which of the partition's successive sets of rules ranked it. */
    public long generation() {
        return generation;
    }

    /** When the oldest recent event behind this write occurred, in Unix milliseconds; 0 if there was none. */
    public long causedAt() {
        return causedAt;
    }

    /** The candidates that could be listed, in {@link CandidateFormat}. */
    public byte[] top() {
        return top;
    }

    /** Decodes the whole part. Call it at most once. */
    public Leaders toLeaders(int topSize) {
        List<Candidate> held = CandidateFormat.read(top);
        held.addAll(CandidateFormat.read(rest.bytes()));
        return new Leaders(topSize, held, rest.flag() ? CandidateFormat.place(rest) : null);
    }

    private static byte initial(Ranking ranking) {
        return (byte) ranking.label().charAt(0);
    }
}
