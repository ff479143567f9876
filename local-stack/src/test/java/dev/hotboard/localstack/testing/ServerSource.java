package dev.hotboard.localstack.testing;

import dev.hotboard.localstack.Endpoint;

/** Makes servers that are not yet started, and disposes of them all when closed. */
interface ServerSource extends AutoCloseable {
    String SETTING = "hotboard.test.servers";

    static ServerSource chosen(String choice) {
        return switch (choice) {
            case "local" -> new ProcessSource();
            case "containers" -> new ContainerSource();
            case "auto" -> ContainerSource.dockerAnswers() ? new ContainerSource() : new ProcessSource();
            default ->
                throw new IllegalArgumentException(SETTING + " must be local, containers or auto, not " + choice);
        };
    }

    ServerHandle.Killable mysql(Endpoint endpoint);

    String mysqlUser();

    /** Its superuser is {@code PostgresServer.USER}. */
    ServerHandle.Killable postgres(Endpoint endpoint);

    ServerHandle.Killable redis(Endpoint endpoint);

    ServerHandle kafka(int port);

    @Override
    void close();
}
