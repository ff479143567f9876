package dev.hotboard.schema;

import com.fasterxml.jackson.annotation.JsonUnwrapped;

/** An article as the API shows it. */
public record Article(
        @JsonUnwrapped ArticleText text, @JsonUnwrapped ArticleCounts counts) {}
