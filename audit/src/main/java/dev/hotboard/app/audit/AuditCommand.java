package dev.hotboard.app.audit;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.NamedLock;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import org.apache.kafka.common.KafkaException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.exceptions.JedisException;

/** {@code hotboard audit}. */
@Command(
        name = "audit",
        description = "Recount likes, comments and views from MySQL and compare them with what is served.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {"0:No difference.", "1:A difference, mended or not.", "3:The audit could not finish."})
public final class AuditCommand implements Callable<Integer> {
    private static final int DIFFERENT = 1;
    private static final int UNFINISHED = 3;

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Mixin
    private final DataDirOption dataDir = new DataDirOption();

    @Option(names = "--repair", description = "Mend the differences with correcting events.")
    private boolean repair;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long to wait each time for the relay, the ranker or another audit (default: 120).")
    private int timeout = 120;

    @Override
    public Integer call() {
        if (timeout < 1) {
            throw new ParameterException(command.commandLine(), "--timeout must be at least 1.");
        }
        try {
            return run(dataDir.settings());
        } catch (JdbiException failure) {
            return unfinished("MySQL: " + Causes.summary(failure));
        } catch (JedisException failure) {
            return unfinished("Redis: " + Causes.summary(failure));
        } catch (KafkaException | CompletionException failure) {
            return unfinished("Kafka: " + Causes.summary(failure));
        } catch (StartupException failure) {
            return unfinished(Text.printable(String.valueOf(failure.getMessage())));
        }
    }

    private int run(Settings settings) {
        try (Database database = Database.forLongQueries(Connections.mysql(settings));
                RedisClient redis = Connections.openRedis(settings)) {
            AuditedInstallation site =
                    new AuditedInstallation(database, redis, Connections.kafka(settings), Clock.systemUTC());
            return database.run(lockHolder -> {
                lock(lockHolder);
                return audit(site);
            });
        }
    }

    /** Two repairs at once would both mend the same difference. The lock ends with its connection. */
    private void lock(Handle sql) {
        if (!NamedLock.acquire(sql, "audit", timeout)) {
            throw new StartupException("another audit is still running");
        }
    }

    private int audit(AuditedInstallation site) {
        Audit audit = new Audit(site, Duration.ofSeconds(timeout), repair);
        AuditReport report = new AuditReport(command.commandLine().getOut(), repair ? new Repair(site) : null);
        try {
            long articles = audit.checkArticles(report::add);
            if (report.hasCorrected()) {
                audit.catchUp();
            }
            audit.checkPublicLists().forEach(difference -> report.add("", difference));
            report.sumUp(articles, audit.uncompared());
            return report.isClean() ? 0 : DIFFERENT;
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return unfinished("it was interrupted");
        }
    }

    private int unfinished(String cause) {
        command.commandLine().getErr().println("hotboard: The audit could not finish: " + cause);
        return UNFINISHED;
    }
}
