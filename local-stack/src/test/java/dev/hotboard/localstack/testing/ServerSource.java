package dev.hotboard.localstack.testing;

import dev.hotboard.localstack.Endpoint;

/** Makes servers that are not yet started, and disposes of them all when closed. */
interface ServerSource extends AutoCloseable {
    ServerHandle.Killable mysql(Endpoint endpoint);

    String mysqlUser();

    ServerHandle.Killable redis(Endpoint endpoint);

    ServerHandle kafka(int port);

    @Override
    void close();
}
