package dev.hotboard.plumbing.net;

import java.net.URI;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The host and port of a URL. {@link URI} finds neither, nor the user, if the host has a name such as {@code my_redis}
 * or {@code redis.1}, which containers often do.
 */
public final class ServerUrl {
    private static final int MAX_PORT = 65_535;
    private static final Pattern AUTHORITY =
            Pattern.compile("(?<user>[^@]*@)?(?<host>\\[[^]]+]|[\\w.-]+)(?::(?<port>[0-9]{0,9}))?");

    private final URI url;
    private final String user;
    private final String host;
    private final int port;

    /** @throws IllegalArgumentException if the URL names no server; the message does not repeat it */
    public ServerUrl(URI url) {
        Matcher parts = AUTHORITY.matcher(Objects.toString(url.getRawAuthority(), ""));
        // Digits and dots that URI did not take are a mistyped address, not a name.
        if (!parts.matches() || (url.getHost() == null && parts.group("host").matches("[0-9.-]+"))) {
            throw new IllegalArgumentException("the URL has no valid host and port");
        }
        String digits = Objects.toString(parts.group("port"), "");
        this.url = url;
        this.user = Objects.toString(parts.group("user"), "");
        this.host = parts.group("host");
        this.port = digits.isEmpty() ? -1 : Integer.parseInt(digits);
        if (port > MAX_PORT) {
            throw new IllegalArgumentException("the URL's port is above " + MAX_PORT);
        }
    }

    public String host() {
        return host;
    }

    /** The port, or {@code usual} if the URL leaves it out. */
    public int portOr(int usual) {
        return port < 0 ? usual : port;
    }

    /** The same URL at another address. A negative port is left out. */
    public URI at(String otherHost, int otherPort) {
        String start = url.getScheme() + "://";
        String rest = url.toString().substring((start + url.getRawAuthority()).length());
        String bracketed = otherHost.contains(":") && !otherHost.startsWith("[") ? "[" + otherHost + "]" : otherHost;
        return URI.create(start + user + bracketed + (otherPort < 0 ? "" : ":" + otherPort) + rest);
    }

    /** For a library that reads its other options from a {@link URI}. It must be told {@link #host} afterwards. */
    public URI withPlaceholderHost(int usualPort) {
        return at("host.invalid", portOr(usualPort));
    }

    /** The host and any port, without the password. */
    @Override
    public String toString() {
        return port < 0 ? host : host + ":" + port;
    }
}
