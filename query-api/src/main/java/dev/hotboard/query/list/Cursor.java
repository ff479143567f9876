package dev.hotboard.query.list;

import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Where a walk through a list goes on. Its text carries a checksum over these and the list that it is for. It needs no
 * secret, because no cursor shows more than a request without one.
 *
 * @param snapshot the id of the saved order; null if there was no room, and it walks the live one
 * @param date that of the first page; null if the ranking has no dates
 * @param at the instant to which scores have faded; the epoch if they do not
 * @param position that of the next entry in the order
 * @param rank that of the next entry that is shown
 */
record Cursor(@Nullable String snapshot, @Nullable LocalDate date, Instant at, int position, int rank) {
    private static final byte VERSION = 1;
    private static final int CHECKSUM_BYTES = 8;

    static Cursor parse(String text, RankingQuery query) {
        Cursor cursor;
        try {
            BytesIn in = new BytesIn(VERSION, Base64.getUrlDecoder().decode(text));
            String snapshot = in.flag()
                    ? HexFormat.of().toHexDigits(in.number()) + HexFormat.of().toHexDigits(in.number())
                    : null;
            LocalDate date = in.flag() ? Dates.iso(in.text()) : null;
            cursor =
                    new Cursor(snapshot, date, Instant.ofEpochMilli(in.number()), (int) in.number(), (int) in.number());
        } catch (RuntimeException malformed) {
            throw foreign();
        }
        boolean hasItsDate = query.date() == null || query.date().equals(cursor.date);
        if (!hasItsDate
                || cursor.position < 0
                || cursor.rank < 1
                || !cursor.textFor(query).equals(text)) {
            throw foreign();
        }
        return cursor;
    }

    static Problem foreign() {
        return Problem.badRequest("cursor is not a nextCursor of this list. Send it unchanged, with the ranking, the"
                + " date and the filters of its first page.");
    }

    Cursor movedTo(int nextPosition, int nextRank) {
        return new Cursor(snapshot, date, at, nextPosition, nextRank);
    }

    String textFor(RankingQuery query) {
        byte[] checksum = Digest.of(fields().text(query.ranking())
                .text(String.join("&", query.filter().parameters()))
                .toArray());
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(
                        fields().bytes(Arrays.copyOf(checksum, CHECKSUM_BYTES)).toArray());
    }

    private BytesOut fields() {
        BytesOut out = new BytesOut(VERSION, 64).flag(snapshot != null);
        if (snapshot != null) {
            int half = snapshot.length() / 2;
            out.number(HexFormat.fromHexDigitsToLong(snapshot, 0, half))
                    .number(HexFormat.fromHexDigitsToLong(snapshot, half, snapshot.length()));
        }
        return out.optionalText(date == null ? null : date.toString())
                .number(at.toEpochMilli())
                .number(position)
                .number(rank);
    }
}
