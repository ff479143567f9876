package dev.hotboard.localstack;

/** Where a child server listens, and the password that it asks for. */
public record Endpoint(int port, String password) {
    public Endpoint {
        // The password goes unquoted into a URL, a configuration file and an SQL statement.
        if (!password.matches("[0-9A-Za-z]+")) {
            throw new LocalStackException("a local server's password must consist of letters and digits");
        }
    }

    @Override
    public String toString() {
        return Server.HOST + ":" + port;
    }
}
