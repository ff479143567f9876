package dev.hotboard.rules;

import java.util.List;

/**
 * Something of an article that leaves a rolling window once a minute is over.
 *
 * @param window which of the windows for events
 * @param counts what leaves it, by signal; empty if the article itself leaves a window for articles
 */
public record Departure(long lastMinute, int window, List<Long> counts) {}
