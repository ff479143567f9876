package dev.hotboard.query.article;

import com.fasterxml.jackson.annotation.JsonUnwrapped;

/** An article as the API shows it. */
record Article(
        @JsonUnwrapped ArticleText text, @JsonUnwrapped Counts counts) {}
