package dev.hotboard.app.settings;

import dev.hotboard.plumbing.net.ServerUrl;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.Optional;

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

    /**
     * This instance under a URL that HTTP clients take, or nothing while its name is unknown. They refuse a name such as
     * {@code my_query}, which is therefore replaced with the address that it has now.
     */
    public Optional<Upstream> resolved() {
        if (url.getHost() != null) {
            return Optional.of(this);
        }
        ServerUrl server = new ServerUrl(url);
        try {
            String address = InetAddress.getAllByName(server.host())[0].getHostAddress();
            return Optional.of(new Upstream(role, server.at(address, server.portOr(-1))));
        } catch (UnknownHostException notRunning) {
            return Optional.empty();
        }
    }
}
