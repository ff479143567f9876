package dev.hotboard.app.chaos;

import static org.awaitility.Awaitility.await;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.ServerHandle;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.projection.CopyProgress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListTransactionsOptions;
import org.apache.kafka.clients.admin.TransactionState;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.RedisClient;

/**
 * What a run does to the installation. A fault returns its description at its end: when a server answers again, a
 * paused process is resumed, or a killed one has been launched, with all its start-up still ahead.
 */
record Faults(
        Fleet fleet,
        TestServers servers,
        Settings settings,
        Ledger ledger,
        OwnRules rules,
        Canary canary,
        Random random) {
    /** Longer than a ranker's session and transaction, a relay's lease and its heartbeats' life. */
    private static final int PAST_TIMEOUTS_SECONDS = 17;

    private static final Duration OPEN_FOR = Duration.ofMillis(150);
    private static final int ATTEMPTS_TO_CATCH = 600;

    /** Too short for the rankers to notice new rules, count a run's history and serve it. */
    private static final int REBUILD_MILLIS = 500;

    /** Those that no test of a single module can inflict. */
    List<Supplier<String>> essential() {
        return List.of(
                () -> kill(List.of(any("write"), any("relay"), any("query"))),
                this::killRankerInTransactionDuringRebuild,
                this::pauseRankerInTransaction,
                this::wipeRedis);
    }

    /** Every kind once, in the seed's order. */
    List<Supplier<String>> shuffled() {
        List<Supplier<String>> deck = new ArrayList<>(List.of(
                this::changeRulesTwice,
                this::killRankerInTransactionDuringRebuild,
                () -> asRebuildBegins(() -> kill(List.of(any("ranker")))),
                () -> asRebuildBegins(() -> kill(fleet.of("ranker"))),
                () -> asRebuildBegins(this::wipeRedis),
                this::killRankerInTransaction,
                this::pauseRankerInTransaction,
                () -> kill(fleet.of("ranker")),
                () -> kill(fleet.of("relay")),
                () -> kill(fleet.of("gateway")),
                () -> "stop Kafka" + keepDown(servers.kafka(), servers.kafka()::stop),
                () -> "stop MySQL" + keepDown(servers.mysql(), servers.mysql()::stop),
                () -> "kill MySQL" + keepDown(servers.mysql(), servers.mysql()::kill),
                () -> "stop Redis" + keepDown(servers.redis(), servers.redis()::stop),
                this::stopRedisForAMinute,
                this::killRedis,
                this::wipeRedis));
        for (String role : Fleet.PAIRED_ROLES) {
            deck.add(() -> kill(List.of(any(role))));
            deck.add(() -> pause(any(role), random.nextBoolean() ? PAST_TIMEOUTS_SECONDS : someSeconds()));
        }
        Collections.shuffle(deck, random);
        return deck;
    }

    private String kill(List<Member> victims) {
        victims.forEach(Member::kill);
        String duration = hold(someSeconds());
        victims.forEach(Member::start);
        return "kill "
                + String.join(", ", victims.stream().map(victim -> victim.name).toList()) + duration;
    }

    private String pause(Member victim, int seconds) {
        victim.process().signal("STOP");
        String duration = hold(seconds);
        victim.process().signal("CONT");
        return "pause " + victim.name + duration;
    }

    private String killRankerInTransaction() {
        return kill(List.of(rankerStoppedInTransaction())) + ", in a transaction";
    }

    private String changeRulesTwice() {
        rules.change();
        rules.change();
        return "change the rules twice";
    }

    /** The stopped ranker keeps the first change from being served, so the second replaces a rebuild that is half done. */
    private String killRankerInTransactionDuringRebuild() {
        Member victim = rankerStoppedInTransaction();
        long first = rules.change();
        try (RedisClient redis = Connections.openRedis(settings)) {
            await("the other ranker to count")
                    .atMost(TestNode.PATIENCE)
                    .until(() -> CopyProgress.readBoth(redis).get(0).shareCounted(first) > 0);
        }
        rules.change();
        return kill(List.of(victim)) + ", in a transaction and a rebuild";
    }

    private String asRebuildBegins(Supplier<String> fault) {
        rules.change();
        sleep(Duration.ofMillis(random.nextInt(REBUILD_MILLIS)));
        return "change the rules and " + fault.get();
    }

    private String pauseRankerInTransaction() {
        return pause(rankerStoppedInTransaction(), PAST_TIMEOUTS_SECONDS) + ", in a transaction";
    }

    /** Transactions last milliseconds, so rankers are stopped in turn until Kafka sees one stay open. */
    private Member rankerStoppedInTransaction() {
        ListTransactionsOptions leftOpen = new ListTransactionsOptions()
                .filterStates(List.of(TransactionState.ONGOING))
                .filterOnDuration(OPEN_FOR.toMillis());
        int first = random.nextInt(2);
        try (Admin kafka = Connections.kafka(settings).admin()) {
            Supplier<Boolean> anyOpen = () -> !kafka.listTransactions(leftOpen)
                    .all()
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join()
                    .isEmpty();
            for (int attempt = 0; attempt < ATTEMPTS_TO_CATCH; attempt++) {
                Member ranker = fleet.of("ranker").get((first + attempt) % 2);
                if (anyOpen.get()) {
                    sleep(OPEN_FOR);
                    continue;
                }
                ranker.process().signal("STOP");
                sleep(OPEN_FOR.plusMillis(50));
                if (anyOpen.get()) {
                    return ranker;
                }
                ranker.process().signal("CONT");
            }
        }
        throw new AssertionError("No ranker was ever caught in a transaction.");
    }

    private String stopRedisForAMinute() {
        servers.redis().stop();
        String duration = hold(60);
        servers.redis().start();
        return "stop Redis" + duration;
    }

    private String killRedis() {
        try (Jedis redis = redis()) {
            redis.save();
        }
        sleep(Duration.ofSeconds(2));
        int seconds = someSeconds();
        canary.excuse(() -> {
            ledger.loseRedis(servers.redis()::kill);
            hold(seconds);
            servers.redis().start();
        });
        return "kill Redis for " + seconds + " s, back to a snapshot";
    }

    private String wipeRedis() {
        try (Jedis redis = redis()) {
            redis.ping();
            ledger.loseRedis(redis::flushAll);
        }
        return "wipe Redis";
    }

    private String keepDown(ServerHandle server, Runnable ending) {
        ending.run();
        String duration = hold(random.nextInt(3) == 0 ? PAST_TIMEOUTS_SECONDS : someSeconds());
        server.start();
        return duration;
    }

    private Jedis redis() {
        return new Jedis(settings.get(SettingsCatalog.REDIS_URL), 60_000);
    }

    private Member any(String role) {
        return fleet.of(role).get(random.nextInt(2));
    }

    private int someSeconds() {
        return random.nextInt(1, 6);
    }

    private static String hold(int seconds) {
        sleep(Duration.ofSeconds(seconds));
        return " for " + seconds + " s";
    }

    /** The length of a fault, which is no condition to wait for. */
    static void sleep(Duration duration) {
        try {
            Thread.sleep(duration.toMillis());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        }
    }
}
