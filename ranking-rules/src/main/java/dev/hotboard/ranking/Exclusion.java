package dev.hotboard.ranking;

/** Why an article is not in a list, whatever its score. The API shows these names. */
public enum Exclusion {
    HIDDEN,
    UNRANKED_BOARD,
    NOT_CREATED_TODAY
}
