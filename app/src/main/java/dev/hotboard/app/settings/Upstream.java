package dev.hotboard.app.settings;

import java.net.URI;
import java.util.Locale;

/** One instance of a role, or of a group of roles, that a gateway forwards to. */
public record Upstream(String role, URI url) {
    static Upstream parse(String text) {
        String[] parts = text.split("=", 2);
        if (parts.length < 2) {
            throw new IllegalArgumentException("must be pairs such as query=http://host:port");
        }
        return new Upstream(
                parts[0].strip().toLowerCase(Locale.ROOT),
                Parsers.url("http", "https").apply(parts[1].strip()));
    }
}
