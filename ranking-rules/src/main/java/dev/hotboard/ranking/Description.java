package dev.hotboard.ranking;

import org.jspecify.annotations.Nullable;

/** What a list shows of an article, beside its numbers. */
public record Description(
        String title, String boardId, @Nullable String url) {}
