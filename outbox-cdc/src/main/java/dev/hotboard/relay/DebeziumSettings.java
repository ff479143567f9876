package dev.hotboard.relay;

import com.mysql.cj.conf.ConnectionUrl;
import com.mysql.cj.conf.DefaultPropertySet;
import com.mysql.cj.conf.HostInfo;
import com.mysql.cj.conf.PropertyKey;
import com.mysql.cj.conf.PropertySet;
import dev.hotboard.plumbing.sql.MySqlLogin;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ThreadLocalRandom;
import java.util.logging.Level;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/** Debezium's configuration: {@code debezium.properties}, and what follows from the JDBC URL. */
public final class DebeziumSettings {
    private static final long FIRST_SERVER_ID = 1L << 30;

    /** The binlog client writes past SLF4J, straight to the terminal. A logger that nobody holds forgets its level. */
    private static final java.util.logging.Logger CLIENT_LOG = java.util.logging.Logger.getLogger("com.github.shyiko");

    static {
        CLIENT_LOG.setLevel(LoggerFactory.getLogger(DebeziumSettings.class).isDebugEnabled() ? Level.INFO : Level.OFF);
    }

    private DebeziumSettings() {}

    public static Properties of(MySqlLogin login) {
        HostInfo host = ConnectionUrl.getConnectionUrlInstance(login.url(), new Properties())
                .getMainHost();
        // New for each run: MySQL drops the older of two readers with one id, and Debezium names its MBeans by prefix.
        long serverId = ThreadLocalRandom.current().nextLong(FIRST_SERVER_ID, 2 * FIRST_SERVER_ID);
        String database = Pattern.quote(host.getDatabase());

        Properties settings = fixed();
        settings.setProperty("name", "hotboard-" + serverId);
        settings.setProperty("topic.prefix", "hotboard-" + serverId);
        settings.setProperty("database.server.id", Long.toString(serverId));
        settings.setProperty("database.hostname", host.getHost());
        settings.setProperty("database.port", Integer.toString(host.getPort()));
        settings.setProperty("database.user", login.user());
        settings.setProperty("database.password", login.password());
        settings.setProperty("database.include.list", database);
        settings.setProperty("table.include.list", database + "\\.(outbox|" + Lease.TABLE + ")");
        settings.setProperty(
                "column.include.list", database + "\\.(outbox\\.(id|payload)|" + Lease.TABLE + "\\.(id|holder))");
        addTls(host.getHostProperties(), settings);
        return settings;
    }

    /** The binlog client is not the JDBC driver, and has its own names for these options. */
    private static void addTls(Map<String, String> url, Properties settings) {
        settings.setProperty("database.ssl.mode", sslMode(url).toLowerCase(Locale.ROOT));
        url.forEach((name, value) -> {
            switch (name) {
                case "trustCertificateKeyStoreUrl" -> settings.setProperty("database.ssl.truststore", path(value));
                case "trustCertificateKeyStorePassword" ->
                    settings.setProperty("database.ssl.truststore.password", value);
                case "clientCertificateKeyStoreUrl" -> settings.setProperty("database.ssl.keystore", path(value));
                case "clientCertificateKeyStorePassword" ->
                    settings.setProperty("database.ssl.keystore.password", value);
                case "allowPublicKeyRetrieval",
                        "serverRSAPublicKeyFile",
                        "tlsVersions",
                        "tlsCiphersuites",
                        "trustCertificateKeyStoreType",
                        "clientCertificateKeyStoreType" -> settings.setProperty("driver." + name, value);
                default -> {}
            }
        });
    }

    /** Without {@code sslMode} the driver goes by three older options, and so must the tail. */
    private static String sslMode(Map<String, String> url) {
        Properties options = new Properties();
        options.putAll(url);
        PropertySet driver = new DefaultPropertySet();
        driver.initializeProperties(options);
        return driver.getEnumProperty(PropertyKey.sslMode).getStringValue();
    }

    private static String path(String fileUrl) {
        return URI.create(fileUrl.replace(" ", "%20")).getSchemeSpecificPart().replaceFirst("^//", "");
    }

    private static Properties fixed() {
        try (InputStream resource = DebeziumSettings.class.getResourceAsStream("debezium.properties")) {
            Properties settings = new Properties();
            settings.load(resource);
            return settings;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
