package dev.hotboard.app.up;

import static dev.hotboard.app.settings.SettingsCatalog.URL;

import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.app.settings.Settings;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code hotboard infra}. */
@Command(name = "infra", description = "Run only MySQL, Redis and Kafka, for `serve` to use.")
public final class InfraCommand implements Callable<Integer> {
    @Mixin
    private final DataDirOption dataDir = new DataDirOption();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Progress progress =
                new Progress(Objects.requireNonNull(spec).commandLine().getOut());
        RunSettings settings = new RunSettings(System.getenv());
        LocalRun run = new LocalRun(dataDir.path(), settings, progress);
        run.run(() -> {}, stop -> {
            if (!settings.has(URL)) {
                settings.set(URL, UpCommand.url(UpCommand.DEFAULT_PORT));
            }
            run.storeSettings();
            progress.accept(
                    "The servers are ready. Their addresses and the secrets are in " + Settings.file(dataDir.path()));
            progress.accept("Run `hotboard serve --roles all` with the same --data-dir. Ctrl-C stops the servers.");
            stop.await();
        });
        return 0;
    }
}
