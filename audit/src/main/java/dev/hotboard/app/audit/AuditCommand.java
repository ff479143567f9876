package dev.hotboard.app.audit;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.plumbing.sql.NamedLock;
import dev.hotboard.source.SourceFile;
import dev.hotboard.source.SourceProgress;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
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
        description = "Recount from the board's tables, or from a source's, and compare with what is served.",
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
            description =
                    "How long to wait each time for the relay or source, the ranker or another audit (default: 120).")
    private int timeout = 120;

    @Override
    public Integer call() {
        if (timeout < 1) {
            throw new ParameterException(command.commandLine(), "--timeout must be at least 1.");
        }
        try {
            return run(dataDir.settings());
        } catch (InterruptedException | InterruptException stopped) {
            Thread.currentThread().interrupt();
            return unfinished("it was interrupted");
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

    private int run(Settings settings) throws InterruptedException {
        Path source = settings.find(SettingsCatalog.SOURCE).orElse(null);
        AuditReport report = new AuditReport(command.commandLine().getOut(), repair);
        if (source == null) {
            auditBoard(settings, report);
        } else {
            auditSource(SourceFile.read(source), settings, report);
        }
        return report.isClean() ? 0 : DIFFERENT;
    }

    private void auditBoard(Settings settings, AuditReport report) {
        try (Database database = Database.forLongQueries(Connections.mysql(settings));
                RedisClient redis = Connections.openRedis(settings)) {
            AuditedInstallation site = new AuditedInstallation(redis, Connections.kafka(settings), Clock.systemUTC());
            CatchUpWait catchUp = new CatchUpWait(site, BoardAudit.relayOf(database), Duration.ofSeconds(timeout));
            database.run(lockHolder -> {
                lock(lockHolder);
                try {
                    return finish(
                            new BoardAudit(site, database, catchUp, repair).checkArticles(report),
                            site,
                            catchUp,
                            report);
                } catch (InterruptedException stopped) {
                    throw new InterruptException(stopped);
                }
            });
        }
    }

    /** Two repairs at once would both mend the same difference. The lock ends with its connection. */
    private void lock(Handle sql) {
        if (!NamedLock.acquire(sql, "audit", timeout)) {
            throw new StartupException("another audit is still running");
        }
    }

    private void auditSource(SourceFile file, Settings settings, AuditReport report) throws InterruptedException {
        String password = settings.get(SettingsCatalog.SOURCE_PASSWORD);
        KafkaCluster kafka = Connections.kafka(settings);
        try (RedisClient redis = Connections.openRedis(settings);
                SourceProgress reader = new SourceProgress(file, password, kafka, Duration.ofSeconds(timeout))) {
            AuditedInstallation site = new AuditedInstallation(redis, kafka, Clock.systemUTC());
            CatchUpWait catchUp = new CatchUpWait(site, waiting -> reader.awaitCaughtUp(), Duration.ofSeconds(timeout));
            long articles = new SourceAudit(site, file, password, catchUp).checkArticles(report);
            if (report.hasCorrections()) {
                reader.sendAllAgain();
            }
            finish(articles, site, catchUp, report);
        }
    }

    private static AuditReport finish(long articles, AuditedInstallation site, CatchUpWait catchUp, AuditReport report)
            throws InterruptedException {
        if (report.hasCorrections()) {
            catchUp.talliesWhenCaughtUp(List.of());
        }
        PublicListCheck.lasting(site, catchUp).forEach(difference -> report.add("", difference));
        report.sumUp(articles);
        return report;
    }

    private int unfinished(String cause) {
        command.commandLine().getErr().println("hotboard: The audit could not finish: " + cause);
        return UNFINISHED;
    }
}
