package dev.hotboard.notifications;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.BuiltinExchangeType;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.MessageProperties;
import com.rabbitmq.client.ShutdownSignalException;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.plumbing.net.ServerUrl;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A durable fanout exchange in RabbitMQ. It connects when needed, and anew after any failure. */
final class OpeningExchange implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(OpeningExchange.class);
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
        ServerUrl server = new ServerUrl(url);
        broker.setUri(server.withPlaceholderHost(ConnectionFactory.USE_DEFAULT_PORT));
        broker.setHost(server.host());
        if (broker.getVirtualHost().isEmpty()) {
            broker.setVirtualHost(ConnectionFactory.DEFAULT_VHOST);
        }
        broker.setAutomaticRecoveryEnabled(false);
        broker.setConnectionTimeout(PATIENCE_MS);
        broker.setChannelRpcTimeout(PATIENCE_MS);
    }

    /**
     * Declares the exchange and publishes the events. If it throws, none was sent.
     *
     * @return those that RabbitMQ did not confirm, though some queues may have them
     */
    synchronized List<Event> publish(List<Event> events) throws IOException, TimeoutException, InterruptedException {
        Channel channel = openChannel();
        Confirms confirms = new Confirms();
        channel.addConfirmListener(confirms);
        try (channel) {
            for (Event event : events) {
                AMQP.BasicProperties properties = MessageProperties.MINIMAL_PERSISTENT_BASIC
                        .builder()
                        .messageId(MessageId.of(event.eventId()))
                        .contentType("application/json")
                        .build();
                channel.basicPublish(name, "", properties, EventJson.write(event));
            }
            channel.waitForConfirms(PATIENCE_MS);
        } catch (IOException | TimeoutException | ShutdownSignalException broken) {
            LOG.debug("Publishing to RabbitMQ broke off", broken);
            close();
        }
        return confirms.missingAmong(events);
    }

    private Channel openChannel() throws IOException, TimeoutException {
        try {
            if (connection == null || !connection.isOpen()) {
                connection = broker.newConnection("hotboard");
            }
            Channel channel = connection.createChannel();
            channel.exchangeDeclare(name, BuiltinExchangeType.FANOUT, true);
            channel.confirmSelect();
            return channel;
        } catch (IOException | RuntimeException failure) {
            close();
            throw failure;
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
