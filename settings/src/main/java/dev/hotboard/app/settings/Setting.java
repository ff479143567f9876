package dev.hotboard.app.settings;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One environment variable.
 *
 * @param fallback the default as a user would write it, or null if there is none
 * @param parser throws {@link IllegalArgumentException} with words that follow the setting's name
 */
public record Setting<T>(String name, @Nullable String fallback, Function<String, T> parser, String description) {}
