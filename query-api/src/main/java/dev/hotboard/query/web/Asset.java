package dev.hotboard.query.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One file of the page, with an ETag that is the same on every instance of a release. */
record Asset(String type, String text, String tag) {
    private static final Pattern NAME = Pattern.compile("(?:[a-z]+/){0,2}[a-z-]+\\.([a-z]+)");
    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html",
            "css",
            "text/css",
            "js",
            "text/javascript",
            "svg",
            "image/svg+xml",
            "yaml",
            "application/yaml");

    static @Nullable Asset read(String name) {
        Matcher parts = NAME.matcher(name);
        String type = parts.matches() ? TYPES.get(parts.group(1)) : null;
        if (type == null) {
            return null;
        }
        try (InputStream file = Asset.class.getResourceAsStream(name)) {
            if (file == null) {
                return null;
            }
            byte[] bytes = file.readAllBytes();
            return new Asset(
                    type + "; charset=utf-8", new String(bytes, UTF_8), "\"" + UUID.nameUUIDFromBytes(bytes) + "\"");
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
