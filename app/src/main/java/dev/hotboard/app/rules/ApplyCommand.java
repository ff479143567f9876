package dev.hotboard.app.rules;

import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.plumbing.health.StartupException;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hotboard rules apply}. */
@Command(
        name = "apply",
        description = "Put a rules file in force at HOTBOARD_URL, and wait until its lists are served.")
final class ApplyCommand implements Callable<Integer> {
    private static final long PAUSE_MS = 200;
    private static final int POLLS_PER_REPORT = 5;
    private static final int POLLS_PER_REMINDER = 150;
    private static final Duration OUTAGE_PATIENCE = Duration.ofMinutes(1);

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "FILE", description = "The rules, as YAML or JSON.")
    private File file = new File("");

    @Mixin
    private DataDirOption dataDir = new DataDirOption();

    @Override
    public Integer call() throws InterruptedException {
        Settings settings = dataDir.settings();
        byte[] rules = new RulesFile(file).toApply(settings);
        RulesClient client = new RulesClient(settings);
        try {
            follow(client, new RulesChange(client.put(rules)));
        } catch (IOException failure) {
            throw client.noAnswer(failure, " (it is safe to apply the rules again)");
        }
        return 0;
    }

    private void follow(RulesClient client, RulesChange change) throws IOException, InterruptedException {
        String shown = "";
        for (int polls = 0; ; polls++) {
            RulesClient.Status status = statusOf(client);
            RulesChange.Stage stage = change.stageAt(status);
            if (stage == RulesChange.Stage.OVERTAKEN) {
                throw new StartupException("These rules were version " + change.version()
                        + ", and a later change has replaced them with version " + status.version() + ".");
            }
            if (stage == RulesChange.Stage.SERVED) {
                print(status.describe());
                return;
            }
            if (polls % POLLS_PER_REPORT == 0 && !status.describe().equals(shown)) {
                shown = status.describe();
                print(shown);
            } else if (polls % POLLS_PER_REMINDER == 0) {
                print(shown + " This needs a running ranker, and goes on without this command.");
            }
            Thread.sleep(PAUSE_MS);
        }
    }

    /** Outlasts the restart of an instance. */
    private static RulesClient.Status statusOf(RulesClient client) throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (true) {
            try {
                return client.status();
            } catch (IOException failure) {
                if (System.nanoTime() - start > OUTAGE_PATIENCE.toNanos()) {
                    throw failure;
                }
            }
            Thread.sleep(PAUSE_MS);
        }
    }

    private void print(String line) {
        spec.commandLine().getOut().printf("%s%n", line).flush();
    }
}
