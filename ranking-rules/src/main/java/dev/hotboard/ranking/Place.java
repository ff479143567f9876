package dev.hotboard.ranking;

/**
 * What decides an article's position in a list. The better place sorts first.
 *
 * @param createdAt in Unix milliseconds
 */
public record Place(Score score, long createdAt, String articleId) implements Comparable<Place> {
    @Override
    public int compareTo(Place other) {
        int byScore = other.score.compareTo(score);
        if (byScore != 0) {
            return byScore;
        }
        return createdAt != other.createdAt
                ? Long.compare(other.createdAt, createdAt)
                : Utf8Order.compare(articleId, other.articleId);
    }
}
