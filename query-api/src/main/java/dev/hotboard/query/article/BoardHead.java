package dev.hotboard.query.article;

import java.util.List;

/**
 * The start of a board's listing.
 *
 * @param newest at most {@link #LENGTH} articles, newest first
 * @param count the board's articles, up to {@link #MAX_COUNT}
 */
record BoardHead(List<ListingPosition> newest, int count) {
    /** Stands for all boards together; no board has this id. */
    static final String SITE = "";

    static final int LENGTH = 200;

    /** Enough to count ten pages of the largest size past the head. */
    static final int MAX_COUNT = LENGTH + 1_000;

    boolean holdsWholeBoard() {
        return count == newest.size();
    }
}
