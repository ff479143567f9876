package dev.hotboard.query.article;

/** An article's counts. They are kept apart from its text, so that a like does not reload the content. */
record Counts(long likeCount, long commentCount, long viewCount) {
    static final Counts NONE = new Counts(0, 0, 0);
}
