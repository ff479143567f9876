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
    // The place is held flat, because sorting would otherwise wait for memory twice more at each comparison.
    private final long major;
    private final long minor;
    private final long createdAt;
    private final String articleId;

    private final String boardId;
    private final @Nullable String writerId;
    private final int textVersion;
    private final long[] counts;
    private boolean wasStored;

    /**
     * @param textVersion changes with the article's description, so that a list does too
     * @param counts those of {@link Scorer#signals} in the ranking's window
     */
    public ListEntry(Place place, String boardId, @Nullable String writerId, int textVersion, long[] counts) {
        this.major = place.score().major();
        this.minor = place.score().minor();
        this.createdAt = place.createdAt();
        this.articleId = place.articleId();
        this.boardId = boardId;
        this.writerId = writerId;
        this.textVersion = textVersion;
        this.counts = counts;
    }

    public static ListEntry read(BytesIn in) {
        ListEntry entry = new ListEntry(
                readPlace(in), in.text(), in.optionalText(), (int) in.number(), Formats.readNumbers(in, (int)
                        in.number()));
        entry.wasStored = true;
        return entry;
    }

    public void writeTo(BytesOut out) {
        write(out, place());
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
        return new Place(new Score(major, minor), createdAt, articleId);
    }

    public String articleId() {
        return articleId;
    }

    public String boardId() {
        return boardId;
    }

    public @Nullable String writerId() {
        return writerId;
    }

    /** Whether it was read from a stored list, and so its article's card is stored too. */
    public boolean wasStored() {
        return wasStored;
    }

    long[] counts() {
        return counts;
    }

    ListEntry withKey(Score key) {
        return new ListEntry(new Place(key, createdAt, articleId), boardId, writerId, textVersion, counts);
    }

    @Override
    public int compareTo(ListEntry other) {
        if (major != other.major || minor != other.minor) {
            return major != other.major ? Long.compare(other.major, major) : Long.compare(other.minor, minor);
        }
        return createdAt != other.createdAt
                ? Long.compare(other.createdAt, createdAt)
                : place().compareTo(other.place());
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return this == object
                || (object instanceof ListEntry other
                        && compareTo(other) == 0
                        && boardId.equals(other.boardId)
                        && Objects.equals(writerId, other.writerId)
                        && textVersion == other.textVersion
                        && Arrays.equals(counts, other.counts));
    }

    @Override
    public int hashCode() {
        return articleId.hashCode();
    }

    @Override
    public String toString() {
        return place() + " " + Arrays.toString(counts);
    }
}
