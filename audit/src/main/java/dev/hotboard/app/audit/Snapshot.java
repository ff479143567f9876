package dev.hotboard.app.audit;

import dev.hotboard.projection.StoredArticles;
import dev.hotboard.rules.Generation;

/** Some articles as Redis held them, all counted in one generation. */
record Snapshot(Generation generation, StoredArticles articles) {
    ServedArticle of(String id) {
        return new ServedArticle(
                id,
                generation.rules(),
                articles.factsOf(id),
                articles.countsOf(id, generation),
                articles.omittedFrom(id));
    }
}
