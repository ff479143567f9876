package dev.hotboard.app.settings;

import static dev.hotboard.app.settings.Parsers.duration;
import static dev.hotboard.app.settings.Parsers.integer;
import static dev.hotboard.app.settings.Parsers.list;
import static dev.hotboard.app.settings.Parsers.matching;
import static dev.hotboard.app.settings.Parsers.secret;
import static dev.hotboard.app.settings.Parsers.url;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every setting. A test keeps the settings page equal to this list. */
public final class SettingsCatalog {
    private static final List<Setting<?>> ALL = new ArrayList<>();

    public static final Setting<String> MYSQL_URL = define(
            "MYSQL_URL",
            null,
            matching("jdbc:mysql://[^/]+/[^?]+.*", "a JDBC URL such as jdbc:mysql://host:3306/database"),
            "MySQL, as a JDBC URL that names the database.");
    public static final Setting<String> MYSQL_USER = define("MYSQL_USER", null, Function.identity(), "The MySQL user.");
    public static final Setting<String> MYSQL_PASSWORD =
            define("MYSQL_PASSWORD", "", Function.identity(), "That user's password.");
    public static final Setting<Integer> MYSQL_CONNECTIONS = define(
            "MYSQL_CONNECTIONS",
            "16",
            integer(4, 1_000),
            "The most connections in each of a process's two pools: one for transactions, one for the rest.");
    public static final Setting<String> OUTBOX_URL = define(
            "OUTBOX_URL",
            null,
            matching(
                    "jdbc:(postgresql|mysql)://[^/]+/[^?]+.*",
                    "a JDBC URL such as jdbc:postgresql://host:5432/database"),
            "The PostgreSQL or MySQL database with a site's own outbox, as a JDBC URL.");
    public static final Setting<String> OUTBOX_USER =
            define("OUTBOX_USER", null, Function.identity(), "The user there.");
    public static final Setting<String> OUTBOX_PASSWORD =
            define("OUTBOX_PASSWORD", "", Function.identity(), "That user's password.");
    public static final Setting<Path> SOURCE = define(
            "SOURCE",
            null,
            Path::of,
            "The file that names a site's own tables. With it, Hotboard has no board of its own.");
    public static final Setting<String> SOURCE_PASSWORD =
            define("SOURCE_PASSWORD", "", Function.identity(), "The password of that file's user. It is never stored.");
    public static final Setting<URI> REDIS_URL = define(
            "REDIS_URL",
            null,
            url("redis", "rediss"),
            "Redis, as `redis://:password@host:port/database`; `rediss` for TLS.");
    public static final Setting<String> KAFKA_SERVERS = define(
            "KAFKA_SERVERS",
            null,
            matching("[^,\\s]+:[0-9]{1,5}(\\s*,\\s*[^,\\s]+:[0-9]{1,5})*", "host:port, or several with commas"),
            "Kafka's bootstrap servers.");
    public static final Setting<String> TOPIC_PREFIX = define(
            "TOPIC_PREFIX",
            "hotboard",
            matching("[A-Za-z0-9_.-]{1,100}", "up to 100 letters, digits, dots, dashes and underscores"),
            "The start of every topic and consumer group name.");
    public static final Setting<Integer> PARTITIONS = define(
            "PARTITIONS", "4", integer(1, 256), "Partitions of new topics, and so the most rankers that work at once.");
    public static final Setting<Integer> REPLICATION_FACTOR =
            define("REPLICATION_FACTOR", "1", integer(1, 9), "Copies of new topics; 3 on a production cluster.");
    public static final Setting<Integer> STANDBY_REPLICAS =
            define("STANDBY_REPLICAS", "0", integer(0, 9), "Warm copies of each ranker's state on other rankers.");
    public static final Setting<Boolean> RELAY_TAIL =
            define("RELAY_TAIL", "true", Parsers::flag, "Whether a relay reads the binlog; if not, it only polls.");
    public static final Setting<Duration> RELAY_POLL_AGE = define(
            "RELAY_POLL_AGE",
            "PT10S",
            duration(Duration.ZERO, Duration.ofHours(1)),
            "How long the poller leaves an outbox row to the binlog tail.");
    public static final Setting<Integer> RELAY_SHARDS =
            define("RELAY_SHARDS", "4", integer(1, 256), "Outbox shards, and so the most relays that poll at once.");
    public static final Setting<URI> AMQP_URL =
            define("AMQP_URL", null, url("amqp", "amqps"), "RabbitMQ, if openings are to be published there.");

    public static final Setting<String> JWT_SECRET =
            define("JWT_SECRET", null, secret(32), "Signs users' tokens (HS256); at least 32 bytes.");
    public static final Setting<String> INGEST_TOKEN =
            define("INGEST_TOKEN", null, secret(16), "The bearer token for `POST /api/events`; at least 16 bytes.");
    public static final Setting<String> ADMIN_TOKEN = define(
            "ADMIN_TOKEN", null, secret(16), "The bearer token for admin routes and metrics; at least 16 bytes.");
    public static final Setting<String> READ_TOKEN = define(
            "READ_TOKEN", null, secret(16), "If set, the bearer token that lists and scores need; at least 16 bytes.");
    public static final Setting<Duration> TOKEN_LIFETIME = define(
            "TOKEN_LIFETIME",
            "PT24H",
            duration(Duration.ofMinutes(1), Duration.ofDays(365)),
            "How long a token from sign-up or login holds.");

    public static final Setting<ZoneId> ZONE = define("ZONE", "UTC", Parsers::zone, "The zone of every list's dates.");
    public static final Setting<Integer> LIKE_WEIGHT =
            define("LIKE_WEIGHT", "3", integer(0, 1_000), "Points for a like.");
    public static final Setting<Integer> COMMENT_WEIGHT =
            define("COMMENT_WEIGHT", "2", integer(0, 1_000), "Points for a comment.");
    public static final Setting<Integer> VIEW_WEIGHT =
            define("VIEW_WEIGHT", "1", integer(0, 1_000), "Points for a view.");
    public static final Setting<Integer> TOP_SIZE =
            define("TOP_SIZE", "10", integer(1, 100), "Articles in a list; at most 100.");
    public static final Setting<Duration> HALF_LIFE = define(
            "HALF_LIFE",
            "PT6H",
            duration(Duration.ofSeconds(1), Duration.ofDays(365)),
            "The time in which points halve in `trending`.");
    public static final Setting<Integer> RETENTION_DAYS = define(
            "RETENTION_DAYS",
            "14",
            integer(8, 36_500),
            "How long a dated list is served, and Kafka keeps the events topic; at least 8.");
    public static final Setting<Integer> HISTORY_DAYS = define(
            "HISTORY_DAYS",
            null,
            integer(8, 36_500),
            "How long single events are kept and taken; at least the retention. Without it there is no limit.");
    public static final Setting<List<String>> UNRANKED_BOARDS = define(
            "UNRANKED_BOARDS", "", list(Parsers::id), "Boards whose articles are in no list, with commas between.");

    public static final Setting<Integer> MAX_STREAMS =
            define("MAX_STREAMS", "10000", integer(1, 1_000_000), "The most open streams on one query instance.");

    public static final Setting<URI> URL =
            define("URL", null, url("http", "https"), "Where commands such as `top` find the API. `up` writes it.");
    public static final Setting<URI> PUBLIC_URL = define(
            "PUBLIC_URL",
            null,
            url("http", "https"),
            "The address that readers use, for the links in feeds and webhooks. Without it, a feed uses its request's.");
    public static final Setting<Duration> LIST_MAX_AGE = define(
            "LIST_MAX_AGE",
            "PT0S",
            duration(Duration.ZERO, Duration.ofMinutes(5)),
            "How long a CDN may hold a list or a feed. Lists behind the read token are never held.");
    public static final Setting<Boolean> SIGNUP =
            define("SIGNUP", "true", Parsers::flag, "Whether anybody can sign up on the board.");
    public static final Setting<String> BIND = define(
            "BIND",
            "127.0.0.1",
            matching("[A-Za-z0-9.:_-]+", "an address or a host name"),
            "The address that `serve` listens on.");
    public static final Setting<List<Upstream>> UPSTREAMS = define(
            "UPSTREAMS",
            "",
            list(Upstream::parse),
            "Fixed addresses for a gateway, as `write=http://host:port,query=http://host:port`. Without it, services announce themselves in Redis.");
    public static final Setting<List<String>> CORS_ORIGINS = define(
            "CORS_ORIGINS",
            "",
            list(matching("\\*|https?://[^/\\s]+", "origins such as https://example.com with no path, or *")),
            "Origins whose pages may call the API, with commas between.");
    public static final Setting<List<AddressRange>> TRUSTED_PROXIES = define(
            "TRUSTED_PROXIES",
            "",
            list(AddressRange::parse),
            "Addresses or CIDR ranges whose `X-Forwarded-For` is believed, with commas between.");
    public static final Setting<Integer> WRITES_PER_MINUTE = define(
            "WRITES_PER_MINUTE",
            "6000",
            integer(1, 100_000_000),
            "Changing requests that one user may send to one gateway in a minute.");

    private SettingsCatalog() {}

    public static List<Setting<?>> all() {
        return List.copyOf(ALL);
    }

    private static <T> Setting<T> define(
            String suffix, @Nullable String fallback, Function<String, T> parser, String description) {
        Setting<T> setting = new Setting<>(Settings.PREFIX + suffix, fallback, parser, description);
        ALL.add(setting);
        return setting;
    }
}
