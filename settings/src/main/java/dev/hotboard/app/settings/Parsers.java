package dev.hotboard.app.settings;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.net.ServerUrl;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The checks that settings share. Those for secrets and URLs never repeat the value. */
final class Parsers {
    private Parsers() {}

    static Function<String, Integer> integer(int min, int max) {
        return text -> {
            if (text.matches("-?[0-9]{1,10}") && Long.parseLong(text) >= min && Long.parseLong(text) <= max) {
                return Integer.valueOf(text);
            }
            throw wrong("must be an integer from " + min + " to " + max, text);
        };
    }

    static Boolean flag(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw wrong("must be true or false", text);
        };
    }

    static Function<String, Duration> duration(Duration min, Duration max) {
        String expected = "must be an ISO 8601 duration from " + min + " to " + max;
        return text -> {
            try {
                Duration duration = Duration.parse(text);
                if (duration.compareTo(min) < 0 || duration.compareTo(max) > 0) {
                    throw wrong(expected, text);
                }
                return duration;
            } catch (DateTimeException notADuration) {
                throw wrong(expected, text);
            }
        };
    }

    static ZoneId zone(String text) {
        try {
            return ZoneId.of(text);
        } catch (DateTimeException unknown) {
            throw wrong("must be a time zone such as UTC or Asia/Seoul", text);
        }
    }

    static Function<String, String> matching(String pattern, String expected) {
        return text -> {
            if (!text.matches(pattern)) {
                throw new IllegalArgumentException("must be " + expected);
            }
            return text;
        };
    }

    static Function<String, String> secret(int minBytes) {
        return text -> {
            if (text.getBytes(StandardCharsets.UTF_8).length < minBytes) {
                throw new IllegalArgumentException("must be at least " + minBytes + " bytes long");
            }
            return text;
        };
    }

    static Function<String, URI> url(String... schemes) {
        String expected = "must be a URL such as " + schemes[0] + "://host:port";
        return text -> {
            try {
                URI url = new URI(text);
                var unused = new ServerUrl(url);
                if (!Arrays.asList(schemes).contains(url.getScheme())) {
                    throw new IllegalArgumentException("the URL has another scheme");
                }
                return url;
            } catch (URISyntaxException | IllegalArgumentException malformed) {
                throw new IllegalArgumentException(expected, malformed);
            }
        };
    }

    static String id(String text) {
        Text.idFault(text).ifPresent(fault -> {
            throw wrong("holds an id that " + fault, text);
        });
        return text;
    }

    /** Comma-separated items. */
    static <T> Function<String, List<T>> list(Function<String, T> item) {
        return text -> Arrays.stream(text.split(","))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .map(item)
                .toList();
    }

    static IllegalArgumentException wrong(String expected, String text) {
        return new IllegalArgumentException(expected + ", not " + Text.quote(text));
    }
}
