package dev.hotboard.rules;

import dev.hotboard.history.Formats;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.ranking.Place;
import dev.hotboard.ranking.Score;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An article that qualifies for a list. It has no text, which is joined when a list is read. The better sorts first. */
public final class ListEntry implements Comparable<ListEntry> {
    private final Place place;
    private final String boardId;
    private final @Nullable String writerId;
    private final int textVersion;
    private final long[] counts;

    /**
     * @param textVersion changes with the article's description, so that a list does too
     * @param counts those of {@link Scorer#signals} in the ranking's window
     */
    public ListEntry(Place place, String boardId, @Nullable String writerId, int textVersion, long[] counts) {
        this.place = place;
        this.boardId = boardId;
        this.writerId = writerId;
        this.textVersion = textVersion;
        this.counts = counts;
    }

    public static ListEntry read(BytesIn in) {
        return new ListEntry(
                readPlace(in), in.text(), in.optionalText(), (int) in.number(), Formats.readNumbers(in, (int)
                        in.number()));
    }

    public void writeTo(BytesOut out) {
        write(out, place);
        out.text(boardId).optionalText(writerId).number(textVersion).number(counts.length);
        Formats.writeNumbers(out, counts);
    }

    public static Place readPlace(BytesIn in) {
        return new Place(new Score(in.number(), in.number()), in.number(), in.text());
    }

    public static void write(BytesOut out, Place place) {
        out.number(place.score().major()).number(place.score().minor());
        out.number(place.createdAt()).text(place.articleId());
    }

    public Place place() {
        return place;
    }

    public String articleId() {
        return place.articleId();
    }

    public String boardId() {
        return boardId;
    }

    public @Nullable String writerId() {
        return writerId;
    }

    long[] counts() {
        return counts;
    }

    ListEntry withKey(Score key) {
        return new ListEntry(
                new Place(key, place.createdAt(), place.articleId()), boardId, writerId, textVersion, counts);
    }

    @Override
    public int compareTo(ListEntry other) {
        return place.compareTo(other.place);
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof ListEntry other
                && place.equals(other.place)
                && boardId.equals(other.boardId)
                && Objects.equals(writerId, other.writerId)
                && textVersion == other.textVersion
                && Arrays.equals(counts, other.counts);
    }

    @Override
    public int hashCode() {
        return place.hashCode();
    }

    @Override
    public String toString() {
        return place + " " + Arrays.toString(counts);
    }
}
