package dev.hotboard.board.like;

/** What a user asks of their like. */
enum LikeAction {
    LIKE,
    UNLIKE,
    TOGGLE;

    boolean changes(boolean liked) {
        return switch (this) {
            case LIKE -> !liked;
            case UNLIKE -> liked;
            case TOGGLE -> true;
        };
    }
}
