package dev.hotboard.notifications;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.BuiltinExchangeType;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.MessageProperties;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** A durable fanout exchange in RabbitMQ. It connects when needed, and anew after any failure. */
final class OpeningExchange implements AutoCloseable {
    private static final int PATIENCE_MS = 5_000;

    private final ConnectionFactory broker = new ConnectionFactory();
    private final String name;
    private @Nullable Connection connection;

    OpeningExchange(URI url, String name) throws GeneralSecurityException, URISyntaxException {
        this.name = name;
        if (url.getScheme().equals("amqps")) {
            // Left to itself, the client trusts any certificate.
            broker.useSslProtocol(SSLContext.getDefault());
            broker.enableHostnameVerification();
        }
        broker.setUri(url);
        if (broker.getVirtualHost().isEmpty()) {
            broker.setVirtualHost(ConnectionFactory.DEFAULT_VHOST);
        }
        broker.setAutomaticRecoveryEnabled(false);
        broker.setConnectionTimeout(PATIENCE_MS);
        broker.setChannelRpcTimeout(PATIENCE_MS);
    }

    /** Returns once the exchange exists and RabbitMQ has confirmed each event. */
    synchronized void publish(List<Event> events) throws IOException, TimeoutException, InterruptedException {
        if (connection == null || !connection.isOpen()) {
            connection = broker.newConnection("hotboard");
        }
        boolean confirmed = false;
        try (Channel channel = connection.createChannel()) {
            channel.exchangeDeclare(name, BuiltinExchangeType.FANOUT, true);
            channel.confirmSelect();
            for (Event event : events) {
                AMQP.BasicProperties properties = MessageProperties.MINIMAL_PERSISTENT_BASIC
                        .builder()
                        .messageId(event.eventId())
                        .contentType("application/json")
                        .build();
                channel.basicPublish(name, "", properties, EventJson.write(event));
            }
            channel.waitForConfirmsOrDie(PATIENCE_MS);
            confirmed = true;
        } finally {
            if (!confirmed) {
                close();
            }
        }
    }

    @Override
    public synchronized void close() {
        if (connection != null) {
            connection.abort(1_000);
            connection = null;
        }
    }
}
